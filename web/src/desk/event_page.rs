//! The page of the event that is at the desk, to change and to share.

use crate::{
    desk::{LiveDesk, settings},
    kit::table_card::Poster,
    prelude::*,
};

pub fn view(desk: &LiveDesk) -> Html {
    let poster = Poster {
        invitation: desk.open_invitation(),
        occasion: desk.plan().occasion.clone(),
        question: None,
        scan: say!("desk-page-scan"),
    };
    let fields = all(&[settings::live_form(desk), hint(&t!("desk-page-hint"))]);
    poster.screen(&t!("desk-event-page"), fields, refusal(desk), Html::default())
}
