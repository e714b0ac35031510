use std::fmt::Display;
use yew::Html;
use yew::virtual_dom::VTag;

/// An SVG element with no children.
pub fn shape(tag: &'static str, attributes: &[(&'static str, &dyn Display)]) -> Html {
    let mut element = VTag::new(tag);
    attributes.iter().for_each(|(name, value)| element.add_attribute(name, value.to_string()));
    element.into()
}
