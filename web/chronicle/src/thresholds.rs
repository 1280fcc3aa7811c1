use yew::prelude::*;

#[component]
pub fn Thresholds(_: &kit::Route) -> Html {
    Html::default()
}
