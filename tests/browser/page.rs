use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use ruinseed::unstable::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The game, mounted at the first step where the expert meets `stop`.
pub struct Page {
    pub root: Element,
    pub run: Run,
    unmount: Option<Box<dyn FnOnce()>>,
}

/// Yew spreads a long drawing over several tasks, so this waits until one passes with no change.
async fn drawn(root: &Element) {
    let mut last = String::new();
    for _ in 0..100 {
        TimeoutFuture::new(50).await;
        TimeoutFuture::new(0).await;
        if std::mem::replace(&mut last, root.inner_html()) == last {
            return;
        }
    }
    panic!("the page never stands still");
}

impl Page {
    pub async fn at(keys: &str, stop: impl Fn(View) -> bool) -> Self {
        let mut run = Link::parse(keys).unwrap().open(&mut Silence).unwrap();
        let expert = Bot::named(run.game().content(), "expert").unwrap();
        while !stop(run.game().view()) {
            run.play(expert.choose(&run, run.origin().seed.key()).unwrap(), &mut Silence).unwrap();
        }
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = mount(root.clone());
        assert!(api::open(&run.summary().link.into()).is_ok());
        drawn(&root).await;
        let page = Self { root, run, unmount: Some(Box::new(|| app.destroy())) };
        if gloo::utils::document_element().get_attribute("lang").as_deref() != Some("en") {
            page.click("[data-testid=language]").await;
        }
        page
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.root.query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}")).unchecked_into()
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).click();
        drawn(&self.root).await;
    }

    /// One attribute of each element that matches.
    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        let all = self.root.query_selector_all(selector).unwrap();
        (0..all.length())
            .map(|index| all.get(index).unwrap().unchecked_into::<Element>().get_attribute(name).unwrap())
            .collect()
    }

    /// For what comes after a scene that takes time.
    pub async fn until(&self, selector: &str) {
        for _ in 0..400 {
            if self.count(selector) > 0 {
                return drawn(&self.root).await;
            }
            TimeoutFuture::new(50).await;
        }
        panic!("{selector} never comes");
    }

    pub fn steps_taken(&self) -> usize {
        let summary = api::summary().unwrap_or_else(|_| panic!("no run"));
        js_sys::Reflect::get(&summary, &"steps".into()).unwrap().as_f64().unwrap() as usize - self.run.steps().len()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.unmount.take().into_iter().for_each(|unmount| unmount());
        self.root.remove();
    }
}
