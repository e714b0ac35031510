//! The region panel, checked against the tables.

use crate::page::Page;
use gloo::timers::future::TimeoutFuture;
use ruinseed::unstable::*;
use wasm_bindgen_test::wasm_bindgen_test;

const PANEL: &str = "[data-testid=region-panel]";
const TOGGLE: &str = "[data-testid=region-toggle]";
const BANNER: &str = "[data-testid=region-banner]";

/// The key of a step that would take the squad into another region, and that region.
fn step_over_border(view: View) -> Option<(&'static str, Id<Region>)> {
    let field = view.field().filter(|_| matches!(view.prompt, Prompt::Explore))?;
    let steps = [("ArrowUp", 0, -1), ("ArrowRight", 1, 0), ("ArrowDown", 0, 1), ("ArrowLeft", -1, 0)];
    steps.into_iter().find_map(|(key, dx, dy)| {
        let to = Point { x: field.at().x.checked_add_signed(dx)?, y: field.at().y.checked_add_signed(dy)? };
        let region = view.content.terrain[field.known_world().terrain(to)?].region;
        (field.known_world().can_reach(to) && region != field.region(view.content)).then_some((key, region))
    })
}

/// A run that walks from the Dark Forest toward the plains, a step at a time, and stops at a border.
fn link_to_a_border() -> String {
    let mut run = Link::parse("seed=abc&mode=field&region=dark_forest").unwrap().open(&mut Silence).unwrap();
    let expert = Bot::named(run.game().content(), "expert").unwrap();
    for _ in 0..300 {
        let view = run.game().view();
        if step_over_border(view).is_some() {
            return run.summary().link;
        }
        let step = match view.field().filter(|_| matches!(view.prompt, Prompt::Explore)) {
            Some(field) => {
                let known_world = field.known_world();
                let open =
                    known_world.explored().filter(|&at| known_world.can_reach(at) && known_world.site_at(at).is_none());
                let south_west = open.max_by_key(|at| i32::from(at.y) - i32::from(at.x)).unwrap();
                let Point { x, y } = known_world.route(view.content, field.at(), south_west)[0];
                Step::now(Action::Walk { x, y })
            }
            None => expert.choose(&run, run.origin().seed.key()).unwrap(),
        };
        run.play(step, &mut Silence).unwrap();
    }
    panic!("the walk meets no border");
}

fn assert_panel_shows(page: &Page, view: View, id: Id<Region>) {
    let (content, region) = (view.content, &view.content.regions[id]);
    assert_eq!(page.text(&format!("{PANEL} h2")), region.label.en);
    assert_eq!(page.text(&format!("{PANEL} .difficulty b")).chars().count(), region.difficulty as usize);
    let levels = page.text(&format!("{PANEL} .levels"));
    assert!(levels.contains(&format!("Recommended Lv {}–{}", region.min_level, region.max_level)), "{levels}");
    assert!(levels.ends_with(&format!("You: Lv {}", view.squad.level())), "{levels}");

    for (monster, row) in content.monsters.iter() {
        let spawns =
            content.terrain.iter().filter(|(_, tag)| tag.region == id).flat_map(|(tag, _)| content.spawn_table(tag));
        let levels: Vec<i32> = (spawns.filter(|spawn| spawn.monster == monster))
            .flat_map(|spawn| [spawn.min_level, spawn.max_level])
            .chain((monster == region.boss).then_some(region.boss_level))
            .collect();
        let entry = format!("{PANEL} [data-monster={}]", row.id);
        assert_eq!(page.count(&entry), u32::from(!levels.is_empty()), "{entry}");
        let Some((min, max)) = levels.iter().min().zip(levels.iter().max()) else { continue };
        let range = if min == max { format!("Lv {min}") } else { format!("Lv {min}–{max}") };
        assert_eq!(page.text(&format!("{entry} .range")), range);
        assert_eq!(page.text(&format!("{entry} > b")), row.label.en);
        let figure = format!("figures/{}", row.figure.as_ref().unwrap().0);
        assert_eq!(page.find(&format!("{entry} art-picture")).get_attribute("sheet"), Some(figure));
        assert_eq!(page.count(&format!("{entry}.chief")), u32::from(monster == region.boss));
    }
}

#[wasm_bindgen_test]
async fn the_region_panel_gives_the_designs_types_and_opens_and_closes() {
    let page = Page::at("seed=abc&mode=field", |view| matches!(view.prompt, Prompt::Explore)).await;
    let view = page.run.game().view();
    assert_panel_shows(&page, view, view.field().unwrap().region(view.content));
    for (monster, kind) in
        [("slime", "WeakWater"), ("wolf", "Normal"), ("bee", "Fast"), ("boss_slime", "Fortress bossWater")]
    {
        assert_eq!(page.text(&format!("[data-monster={monster}] small")), kind);
    }

    // It starts as a strip only in a small window.
    if page.count(".region.open") == 1 {
        page.click(TOGGLE).await;
    }
    assert_eq!(page.find(TOGGLE).get_attribute("aria-expanded").unwrap(), "false");
    page.click(TOGGLE).await;
    assert_eq!(page.find(TOGGLE).get_attribute("aria-expanded").unwrap(), "true");
    assert_eq!((page.count(".region.open"), page.steps_taken()), (1, 0));
}

#[wasm_bindgen_test]
async fn a_monster_is_strong_among_those_of_its_region() {
    let page = Page::at("seed=abc&mode=field&region=dark_forest", |view| matches!(view.prompt, Prompt::Explore)).await;
    assert_eq!(page.text("[data-monster=orc] small"), "StrongFire");
}

#[wasm_bindgen_test]
async fn crossing_a_border_shows_a_banner_and_the_next_regions_monsters() {
    let page = Page::at(&link_to_a_border(), |view| step_over_border(view).is_some()).await;
    page.click("[data-testid=take-over]").await;
    let view = page.run.game().view();
    let (key, beyond) = step_over_border(view).unwrap();
    assert_eq!(page.count(BANNER), 0);

    page.click(&format!("[data-key~={key}]")).await;
    // The banner waits for the squad to walk there.
    TimeoutFuture::new(400).await;
    assert!(page.text(BANNER).contains(&view.content.regions[beyond].label.en));
    assert_panel_shows(&page, view, beyond);
}
