//! Shows the language that is wanted, once its words and fonts are at hand.

use std::task::{Poll, ready};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::Settings;
use crate::app::base::{Frame, Notices, Rest, Typefaces};
use crate::app::platform;
use crate::locale::{Catalogue, Language, Message, msg};

#[derive(Resource)]
pub struct Languages {
    system: Language,
    /// From the command line. It holds until one is chosen in the settings.
    asked: Option<Language>,
    /// The last that was shown, or that failed.
    tried: Language,
}

impl Languages {
    pub fn new(system: Language, asked: Option<Language>) -> Self {
        Self { system, asked, tried: Language::English }
    }

    /// `None` follows the system.
    pub fn chosen(&self, settings: &Settings) -> Option<Language> {
        self.asked.or(settings.language)
    }

    pub fn choose(&mut self, settings: &mut Settings, language: Option<Language>) {
        (self.asked, settings.language) = (None, language);
    }
}

pub fn plugin(app: &mut App) {
    // The command line may have chosen another for the whole process.
    app.add_systems(PreStartup, |_: NonSendMarker| Catalogue::english().make_current());
    app.add_systems(Update, follow_choice.before(Frame::Obey));
}

type Fonts = Vec<&'static [u8]>;

fn load(language: Language) -> Poll<Result<(&'static Catalogue, Fonts), Message>> {
    if language == Language::English {
        return Poll::Ready(Ok((Catalogue::english(), Vec::new())));
    }
    let [regular, bold] = ["regular", "bold"].map(|weight| platform::font(&format!("{}-{weight}", language.tag())));
    let catalogue = platform::catalogue(language);
    Poll::Ready(Ok((ready!(catalogue)?, vec![ready!(regular)?, ready!(bold)?])))
}

fn follow_choice(
    (settings, mut languages, mut typefaces): (Res<Settings>, ResMut<Languages>, ResMut<Typefaces>),
    (mut notices, mut rest): (ResMut<Notices>, ResMut<Rest>),
    mut context: Single<&mut EguiContext>,
) {
    let wanted = languages.chosen(&settings).unwrap_or(languages.system);
    if wanted == languages.tried {
        return;
    }
    rest.stay_awake(true);
    let Poll::Ready(loaded) = load(wanted) else { return };
    let (catalogue, fonts) = loaded.unwrap_or_else(|cause| {
        notices.complain(msg!("language-not-fetched", cause));
        (Catalogue::english(), Vec::new())
    });
    languages.tried = wanted;
    catalogue.make_current();
    platform::speak(catalogue.language());
    typefaces.own = fonts;
    typefaces.install(context.get_mut());
}
