//! A pet's three stats over the last days.

use bevy_egui::egui::{
    Align2, FontId, Pos2, Rect, Sense, Shape, Ui, WidgetType, emath::RectTransform, pos2, vec2,
};

use super::{Palette, stat_colours, widgets};
use crate::{base::text, care::Care};

const HEIGHT: f32 = 116.0;
const MOST_DAYS: f32 = 7.0;

/// `history` has the hours ago, and then hunger, mood and affinity, oldest first.
pub fn show(ui: &mut Ui, history: &[(f32, [u8; 3])], now: Care) {
    let palette = Palette::of(ui);
    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let days =
        history.first().map_or(1.0, |(hours, _)| (hours / 24.0).ceil().clamp(1.0, MOST_DAYS));
    let name = format!("Stats over {}", text::count(days as usize, "day"));
    widgets::named(response, WidgetType::Label, &name);
    let frame = Rect::from_min_max(area.min + vec2(26.0, 6.0), area.max - vec2(12.0, 18.0));
    let to_screen =
        RectTransform::from_to(Rect::from_min_max(pos2(-days, -100.0), pos2(0.0, 0.0)), frame);
    let (painter, font) = (ui.painter(), FontId::proportional(11.0));
    for level in [0.0, 50.0, 100.0] {
        let left = to_screen * pos2(-days, -level);
        painter.hline(frame.x_range(), left.y, (1.0, palette.line));
        let at = left - vec2(4.0, 0.0);
        painter.text(at, Align2::RIGHT_CENTER, level, font.clone(), palette.faint_ink);
    }
    for day in 0..=days as u32 {
        let label = if day == 0 { "now".to_owned() } else { format!("-{day} d") };
        let at = to_screen * pos2(-(day as f32), 0.0) + vec2(0.0, 4.0);
        painter.text(at, Align2::CENTER_TOP, label, font.clone(), palette.faint_ink);
    }
    let painter = ui.painter_at(frame.expand(3.0));
    for (stat, (colour, level)) in
        stat_colours(ui).into_iter().zip([now.hunger, now.mood, now.affinity]).enumerate()
    {
        let past =
            history.iter().map(|(hours, levels)| pos2(-hours / 24.0, -f32::from(levels[stat])));
        let points: Vec<Pos2> = past.chain([pos2(0.0, -level)]).map(|it| to_screen * it).collect();
        painter.circle_filled(to_screen * pos2(0.0, -level), 2.5, colour);
        painter.add(Shape::line(points, (1.6, colour)));
    }
}
