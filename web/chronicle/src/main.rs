//! What games leave behind. Nothing here is needed in order to play, so it loads on demand.

mod evening;
mod picture;
mod standings;
mod story;
mod thresholds;

use kit::route::ChroniclePage;
use yew::prelude::*;

fn main() {
    kit::run("chronicle", |route| match ChroniclePage::at(&route.path) {
        Some(ChroniclePage::Story) => html! { <story::Story ..route /> },
        Some(ChroniclePage::Standings) => html! { <standings::Standings ..route /> },
        Some(ChroniclePage::Thresholds) => html! { <thresholds::Thresholds ..route /> },
        Some(ChroniclePage::Evening) | None => html! { <evening::Page ..route /> },
    });
}
