//! The menu of a play screen.

use chaos_rules::log::{Kind, Rules};

use crate::{kit::offline, prelude::*};

pub fn menu_button(menu: impl Sheets) -> Html {
    icon_button("menu", &t!("common-menu"), open(menu))
}

pub fn item(icon: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    Button::new("", with_icon(icon, label), onclick).view()
}

pub fn link_item(icon: &str, label: &str, href: &str) -> Html {
    link("", with_icon(icon, label), href)
}

/// The game's own items, then what every game has.
pub fn menu<R: Rules>(
    live: &Live<R>,
    rules: Page,
    log: impl Sheets,
    items: &[Html],
    next_game: fn(&R) -> R,
) -> Html {
    let begin = live.on(move |live| {
        live.draft(next_game(live));
        route::close_panel();
    });
    let tiles = html! {
        <>
            { for items.iter().cloned() }
            { item("list", &t!("kit-log"), open(log)) }
            { link_item("book", &t!("common-rules"), rules.address()) }
            if live.is_saved() {
                { link_item("phone", &t!("kit-hand-over"), &with_id(Page::Send.address(), &live.id())) }
            }
            { link_item("clock", &t!("common-history"), Page::History.address()) }
            { link_item("home", &t!("common-home"), Page::Home.address()) }
        </>
    };
    let is_under_way =
        live.takes_input() && !live.summary().finished && live.with_game(|game| !game.log().is_empty());
    let facing = (R::KIND == Kind::Council).then(|| pref(&t!("kit-face-to-face"), FACE_TO_FACE));
    html! { <Menu {tiles} settings={device_settings(facing.unwrap_or_default())} {is_under_way} {begin} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    tiles: Html,
    settings: Html,
    is_under_way: bool,
    begin: Callback<MouseEvent>,
}

/// New game first says what becomes of a game that is under way.
#[component]
fn Menu(Props { tiles, settings, is_under_way, begin }: &Props) -> Html {
    let is_asking = use_state(|| false);
    let words = use_node_ref();
    // The question takes the focus from the tile that has gone.
    use_effect_with((*is_asking, words.clone()), |(_, words)| {
        words.cast::<web_sys::HtmlElement>().and_then(|words| words.focus().ok());
    });
    if *is_asking {
        let question = html! {
            <>
                <p ref={words} tabindex="-1">{ t!("kit-game-not-over") }</p>
                { button("button primary", &t!("kit-begin-another"), begin.clone()) }
                { button("button", &t!("kit-keep-playing"), tapped(route::close_panel)) }
            </>
        };
        return panel(&t!("common-new-game"), &[question]);
    }
    let new_game = if *is_under_way { tapped(move || is_asking.set(true)) } else { begin.clone() };
    let tiles = html! { <div class="tiles">{ tiles.clone() }{ item("plus", &t!("common-new-game"), new_game) }</div> };
    panel(&t!("common-menu"), &[tiles, settings.clone()])
}

fn pref(label: &str, pref: Pref<bool>) -> Html {
    switch(label, pref.get(), move |on| pref.set(&on))
}

/// The screen's own switches, then the sound, the theme and the language.
pub fn device_settings(own: Html) -> Html {
    let themes = [
        (t!("kit-theme-auto"), None),
        (t!("kit-theme-light"), Some(Theme::Light)),
        (t!("kit-theme-dark"), Some(Theme::Dark)),
    ]
    .map(|(label, theme)| choice(&label, THEME.get() == theme, tapped(move || THEME.set(&theme))));
    html! {
        <div class="stack">
            <div>{ own }{ pref(&t!("kit-mute"), MUTE) }</div>
            { choices(&t!("kit-theme"), themes) }
            <LanguageMenu />
            if shell::wake_lock_refused() {
                { hint(&t!("kit-no-wake-lock")) }
            }
            { hint(&t!("kit-device-note", offline = offline::status())) }
        </div>
    }
}
