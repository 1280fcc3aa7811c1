//! A new event can start with the players of an earlier one.

use chaos_rules::{desk::Desk, log::Kind, text::Name};
use web_sys::HtmlSelectElement;

use crate::prelude::*;

pub async fn players_of(id: String) -> Result<Vec<Name>, Message> {
    if id.is_empty() {
        return Ok(Vec::new());
    }
    Ok(stored_game::<Desk>(&id)
        .await
        .map_err(unanswered)??
        .state()
        .players()
        .map(|(_, player)| player.name.clone())
        .collect())
}

#[derive(PartialEq, Properties)]
pub struct Earlier {
    /// The event's id, or nothing.
    pub chosen: UseStateHandle<String>,
    /// How many players it had, or why that is not known.
    pub count: Result<usize, Message>,
}

#[component]
pub fn EarlierEvents(Earlier { chosen, count }: &Earlier) -> Html {
    use_language();
    let (games, _) = use_games();
    let mut events = games.unwrap_or_default().found;
    events.retain(|game| game.kind() == Some(Kind::Desk) && !game.deleted && !game.draft);
    if events.is_empty() {
        return Html::default();
    }
    let setter = chosen.setter();
    let onchange = move |event: Event| setter.set(event.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |id: &str, label: String| html! { <option value={id.to_owned()} selected={id == **chosen}>{ label }</option> };
    let words = match count {
        Ok(0) => None,
        Ok(count) => Some(t!("desk-earlier-count", count)),
        Err(cause) => Some(word(cause)),
    };
    html! {
        <section class="card">
            <label class="field">
                <span>{ t!("desk-earlier") }</span>
                <select {onchange}>
                    { option("", t!("desk-earlier-none")) }
                    { for events.iter().map(|it| option(&it.id, t!("desk-earlier-event", title = it.title, date = date_and_time(it.updated_at)))) }
                </select>
            </label>
            { words.as_deref().map(hint) }
        </section>
    }
}
