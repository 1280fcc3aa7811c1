//! A ship's, House's or player's name, in the room that its place gives it.

use crate::prelude::*;

pub fn fitted(name: &str) -> Html {
    html! { <bdi class="fitted">{ name }</bdi> }
}
