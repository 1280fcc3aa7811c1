use chaos_rules::council::Sector;
use keeper::{Call, Containment, Voice};

const UNREAD: Containment = Containment { sector: None, needed: 4 };

fn veil(needed: u16) -> Containment {
    Containment { sector: Some(Sector::Veil), needed }
}

#[test]
fn a_council_is_called_as_it_opens_and_when_its_crisis_or_its_fate_changes() {
    assert_eq!(UNREAD.news(None), [Call::BreakingPoint, Call::ReadCompass]);
    assert_eq!(veil(4).news(Some(UNREAD)), [Call::Crisis(Sector::Veil), Call::Need(4)]);
    assert_eq!(veil(0).news(Some(veil(1))), [Call::Contained]);
    assert_eq!(veil(1).news(Some(veil(0))), [Call::Need(1)]);
    let corrected = Containment { sector: Some(Sector::Forge), needed: 0 };
    assert_eq!(corrected.news(Some(veil(0))), [Call::Crisis(Sector::Forge), Call::Contained]);
}

#[test]
fn an_ordinary_pledge_and_a_reload_are_not_called() {
    assert_eq!(veil(3).news(Some(veil(4))), []);
    assert_eq!(veil(3).news(None), []);
}

#[test]
fn a_warning_says_what_is_needed_and_the_end_does_not() {
    assert_eq!(veil(3).alarm(30_000), [Call::Left(30_000), Call::Need(3)]);
    assert_eq!(UNREAD.alarm(10_000), [Call::Left(10_000), Call::ReadCompass]);
    assert_eq!(veil(3).alarm(0), [Call::TimeUp]);
}

fn voice(name: &str, locale: &str, uri: &str) -> Voice {
    Voice { name: name.into(), uri: uri.into(), locale: locale.into(), is_on_device: true, is_default: true }
}

#[test]
fn a_voice_must_be_on_the_device_and_speak_the_language() {
    assert!(voice("Anna", "de_DE", "").merit("de-AT").is_some());
    assert!(voice("Anna", "DE", "").merit("de-AT").is_some());
    assert_eq!(voice("Anna", "de-DE", "").merit("en-US"), None);
    assert_eq!(voice("Nameless", "", "").merit("en-US"), None);
    assert_eq!(Voice { is_on_device: false, ..voice("Cloud", "en-US", "") }.merit("en-US"), None);
}

#[test]
fn an_ordinary_voice_comes_first_then_the_default_then_the_region() {
    let worst_to_best = [
        voice("Bulles", "en-GB", "com.apple.speech.synthesis.voice.Bubbles"),
        voice("Eddy (English (United States))", "en-US", ""),
        Voice { is_default: false, ..voice("Frederick", "en-US", "") },
        voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
        voice("Samantha", "en_us", "com.apple.voice.compact.en-US.Samantha"),
    ];
    assert!(worst_to_best.map(|voice| voice.merit("en-US").unwrap()).is_sorted_by(|one, next| one < next));
}
