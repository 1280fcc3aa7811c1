//! The one router: it shows the section that the address names, or what stands in while that loads.

use std::any::Any;

use crate::{
    banners::Banners,
    kit::{alarm, browser, words::language_changed},
    prelude::*,
    sections::{self, Load, Section},
};

pub struct Root {
    route: Route,
    /// What covered the screen, and on which page, when it was last drawn.
    shown: Option<(&'static str, Page)>,
    _listeners: Box<dyn Any>,
}

impl Root {
    /// Starts the downloads that this page needs or leads to.
    fn load(&self) {
        let section = Section::of(self.route.page);
        section.load();
        if !section.has_shown() {
            return;
        }
        let with_phones = company::SLOTS.into_iter().filter(|slot| Section::has_phones(*slot, &self.route));
        with_phones.map(Section::Phones).for_each(Section::load);
        // The game loads while the player reads, and precaching would share the signal with it.
        let next = Section::after(&self.route);
        next.into_iter().for_each(Section::load);
        if next.is_none_or(|next| matches!(next.state(), Load::Ready(_))) {
            shell::prepare_offline();
        }
        // Where no worker will ever keep the app, the page holds what a game's menu leads to.
        if matches!(&*shell::offline_state(), "insecure" | "forbidden") {
            section.side_trips().into_iter().for_each(|(_, trip)| trip.load());
        }
    }

    fn show(&mut self) {
        self.load();
        let section = Section::of(self.route.page);
        let cover = match section.state() {
            Load::Waiting => "waiting",
            Load::Replaced => "replaced",
            _ if section.has_shown() => "",
            Load::Coming | Load::Ready(_) => "splash",
        };
        shell::show(cover, section.style(), Section::look(&self.route));
        let shown = (cover, self.route.page);
        if self.shown.replace(shown).is_some_and(|before| before != shown) {
            shell::arrive();
        }
    }
}

pub enum Cause {
    Redraw,
    FirstShown,
}

impl Component for Root {
    type Message = Cause;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (redrawn, shown) = (context.link().clone(), context.link().clone());
        let signals = [
            browser::redraws().listen(move |()| redrawn.send_message(Cause::Redraw)),
            sections::first_shown().listen(move |()| shown.send_message(Cause::FirstShown)),
        ];
        shell::on_redraw(shell::listener(|| browser::redraws().emit(&())));
        shell::on_language(shell::listener(|| language_changed().emit(&())));
        let listeners = (signals, route::follow_history(), browser::follow_device(), alarm::sound_alarms());
        let mut root = Self { route: Route::here(0), shown: None, _listeners: Box::new(listeners) };
        root.show();
        root
    }

    fn update(&mut self, _: &Context<Self>, cause: Cause) -> bool {
        if matches!(cause, Cause::Redraw) {
            self.route = Route::here(self.route.draw.wrapping_add(1));
        }
        self.show();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let banners = gloo_utils::document().get_element_by_id("banners");
        let view = |section: Section, is_wanted: bool| match section.state() {
            Load::Ready(view) if is_wanted => view(self.route.clone()),
            _ => Html::default(),
        };
        let phones = |slot| anchored(view(Section::Phones(slot), Section::has_phones(slot, &self.route)));
        html! {
            <>
                { banners.map(|place| create_portal(html! { <Banners ..self.route.clone() /> }, place)) }
                { view(Section::of(self.route.page), self.route.page != Page::Join) }
                { for company::SLOTS.map(phones) }
            </>
        }
    }
}
