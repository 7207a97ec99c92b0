//! The panel's colours, spacing and fonts.

use std::fs;

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Stroke,
    TextStyle, Theme, Ui, Visuals, vec2,
};

use crate::{base::language::Locale, paint::font_covering};

/// The space between cards, and inside them.
pub const GAP: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Behind a picture or a map.
    pub well: Color32,
    pub control: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub faint_ink: Color32,
    pub accent: Color32,
    pub accent_wash: Color32,
    pub error: Color32,
    pub error_wash: Color32,
    pub ledge: Color32,
    pub collider: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    page: rgb(0xf3f1ed),
    card: rgb(0xffffff),
    well: rgb(0xe6ebf0),
    control: rgb(0xeceae5),
    line: rgb(0xdad6cf),
    ink: rgb(0x262224),
    faint_ink: rgb(0x6e6866),
    accent: rgb(0xb8530c),
    accent_wash: rgb(0xffe3c4),
    error: rgb(0xb3261e),
    error_wash: rgb(0xfde6e2),
    ledge: rgb(0x1f8a4c),
    collider: rgb(0x2f6fd0),
};

const DARK: Palette = Palette {
    page: rgb(0x1b1a1e),
    card: rgb(0x26252a),
    well: rgb(0x39424e),
    control: rgb(0x38363d),
    line: rgb(0x3f3d45),
    ink: rgb(0xeeebe8),
    faint_ink: rgb(0xa39ea2),
    accent: rgb(0xf7a552),
    accent_wash: rgb(0x57391d),
    error: rgb(0xff9c92),
    error_wash: rgb(0x482624),
    ledge: rgb(0x5fd08c),
    collider: rgb(0x78aaf8),
};

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        if ui.visuals().dark_mode { DARK } else { LIGHT }
    }
}

pub fn install(context: &Context) {
    context.set_visuals_of(Theme::Light, visuals(Visuals::light(), LIGHT));
    context.set_visuals_of(Theme::Dark, visuals(Visuals::dark(), DARK));
    context.set_theme(Theme::Light);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.scroll.foreground_color = false;
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size.y = 27.0;
        style.interaction.selectable_labels = false;
        for (role, size) in [
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Small, 11.5),
            (TextStyle::Heading, 18.0),
        ] {
            style.text_styles.insert(role, FontId::proportional(size));
        }
    });
    choose_fonts(context);
}

pub fn set_dark(ui: &mut Ui, is_dark: bool) {
    if ui.visuals().dark_mode != is_dark {
        ui.ctx().set_theme(Theme::from_dark_mode(is_dark));
        ui.set_style(ui.ctx().global_style());
    }
}

fn visuals(mut visuals: Visuals, palette: Palette) -> Visuals {
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.faint_ink);
    visuals.hyperlink_color = palette.accent;
    visuals.selection.bg_fill = palette.accent_wash;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would keep the panel redrawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, palette.line, palette.faint_ink),
        (&mut widgets.active, palette.accent_wash, palette.accent),
        (&mut widgets.open, palette.line, palette.faint_ink),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, border);
        widget.fg_stroke.color = palette.ink;
        widget.corner_radius = CornerRadius::same(6);
    }
    visuals
}

/// Tells whether the language has changed since the style was installed. Its fonts show from the next frame.
pub fn follow_language(context: &Context) -> bool {
    let chosen_for = context.data(|it| it.get_temp::<Locale>(Id::NULL)).unwrap_or_default();
    let has_changed = chosen_for != Locale::current();
    if has_changed {
        choose_fonts(context);
        context.request_repaint();
    }
    has_changed
}

/// Egui looks for no fonts by itself. This finds the bubbles' font, and one for each other script.
fn choose_fonts(context: &Context) {
    let (mut fonts, locale) = (FontDefinitions::default(), Locale::current());
    for (place, letters) in
        [locale.language.sample(), "猫", "あ", "한", "ع", "ก"].into_iter().enumerate()
    {
        let Some((path, index)) = font_covering(letters) else { continue };
        let name = path.display().to_string();
        if !fonts.font_data.contains_key(&name)
            && let Ok(bytes) = fs::read(&path)
        {
            fonts
                .font_data
                .insert(name.clone(), FontData { index, ..FontData::from_owned(bytes) }.into());
            for (family, names) in &mut fonts.families {
                let is_first = place == 0 && *family == FontFamily::Proportional;
                names.insert(if is_first { 0 } else { names.len() }, name.clone());
            }
        }
    }
    context.set_fonts(fonts);
    context.data_mut(|it| it.insert_temp(Id::NULL, locale));
}
