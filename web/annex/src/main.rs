//! The council's screens that play does not need, and that therefore load on demand.

mod amend;
mod corrections;
mod courses;
mod tv;

use kit::route::AnnexPage;
use yew::prelude::*;

fn main() {
    kit::run("annex", |route| match AnnexPage::at(&route.path) {
        Some(AnnexPage::Tv) => html! { <tv::Tv ..route /> },
        Some(AnnexPage::Corrections) | None => html! { <corrections::Corrections ..route /> },
    });
}
