//! The council's bundle: `#/council`.

use council::App;
use yew::prelude::*;

fn main() {
    kit::run("council", |route| html! { <App ..route /> });
}
