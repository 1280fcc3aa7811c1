use yew::prelude::*;

#[component]
pub fn Tv(_: &kit::Route) -> Html {
    Html::default()
}
