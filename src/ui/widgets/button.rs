use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    /// Key codes that press it, separated by spaces. The first is shown.
    #[prop_or_default]
    pub keys: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub test: Option<AttrValue>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// Stands for its words when two quick presses are told apart. Those on one face both count.
    #[prop_or_default]
    pub face: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let code = props.keys.as_deref().and_then(|keys| keys.split(' ').next());
    let cap = code.map(|code| {
        code.trim_start_matches("Key").trim_start_matches("Digit").replace("Escape", "Esc").replace("Slash", "/")
    });
    html! {
        <button type="button" class={classes!("button", props.class.clone())} onclick={&props.onclick} title={&props.title}
            aria-label={props.title.clone().filter(|_| props.class.contains("bare"))}
            data-key={&props.keys} data-testid={&props.test} data-face={&props.face} disabled={props.disabled}>
            { props.children.clone() }
            if let Some(cap) = cap.filter(|_| !props.class.contains("bare")) { <kbd aria-hidden="true">{ cap }</kbd> }
        </button>
    }
}

/// An icon alone, named by its title.
#[cfg(feature = "web")]
pub fn bare_button(
    icon: Html,
    title: &'static str,
    keys: &'static str,
    test: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <Button class="bare" {title} {keys} {test} {onclick}>{ icon }</Button> }
}

/// A button that chooses files.
pub fn file_button(
    label: &'static str,
    test: &'static str,
    accept: &'static str,
    multiple: bool,
    onchange: Callback<Event>,
) -> Html {
    html! { <label class="button file">{ label }<input type="file" {accept} {multiple} {onchange} data-testid={test} /></label> }
}
