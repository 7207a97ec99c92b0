//! The live map: monitors, windows, ledges, colliders, pets and their jumps.

use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Pos2, Rect, RichText, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetType, emath::RectTransform, pos2, vec2,
};

use super::{Palette, Services, widgets};
use crate::{
    base::language::t,
    pet::PetId,
    protocol::{Command, Inspection},
};

/// Pets are drawn at least this large, so that they can be seen and caught.
const SMALLEST_PET: f32 = 28.0;

fn rect([left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::from_min_max(pos2(left, top), pos2(right, bottom))
}

/// Returns the pet that was clicked or picked up.
pub fn show(
    ui: &mut Ui,
    view: &Inspection,
    chosen: &PetId,
    max_height: f32,
    services: &mut Services,
) -> Option<PetId> {
    let desktop = view.monitors.iter().map(|it| rect(it.1)).reduce(Rect::union)?;
    let scale = ((ui.available_width() - 4.0) / desktop.width()).min(max_height / desktop.height());
    let size = desktop.size() * scale;
    let (area, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), size.y + 4.0), Sense::hover());
    let to_map = RectTransform::from_to(desktop, Rect::from_center_size(area.center(), size));
    draw_desktop(ui, view, to_map);

    let palette = Palette::of(ui);
    let painter = ui.painter_at(area);
    let mut picked = None;
    for (pet, body) in view.status.pets.iter().zip(&view.bodies) {
        let arc: Vec<Pos2> = body.arc.iter().map(|point| to_map * Pos2::from(point)).collect();
        let strength = if pet.id == *chosen { 1.0 } else { 0.5 };
        let stroke = Stroke::new(1.5, palette.accent.gamma_multiply(strength));
        painter.extend(Shape::dashed_line(&arc, stroke, 4.0, 3.0));

        let feet = to_map * Pos2::from(body.feet);
        let size = rect(body.bounds).size() * scale;
        let size = (size * (SMALLEST_PET / size.y).max(1.0)).round();
        let place = Rect::from_min_size(feet - vec2(size.x / 2.0, size.y * 0.92), size);
        if pet.id == *chosen {
            let (fill, border) = (palette.accent_wash, (1.0, palette.accent));
            painter.rect(place.expand(2.0), 6, fill, border, StrokeKind::Outside);
        }
        services.draw_pet(ui, place, pet, body, Some(body.frame));
        let radius = body.collider_radius * scale;
        painter.circle_stroke(feet - vec2(0.0, radius), radius, (1.0, palette.collider));

        let response = ui.interact(place, ui.id().with(&pet.id), Sense::click_and_drag());
        let response =
            widgets::named(response, WidgetType::Button, &t!("inspector-on-map", id = pet.id));
        let response = response.on_hover_cursor(CursorIcon::Grab).on_hover_text(&pet.shown_name);
        if response.clicked() || response.drag_started() {
            picked = Some(pet.id.clone());
        }
        let (held, is_dropped) = (response.dragged(), response.drag_stopped());
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| held || is_dropped) {
            let at = to_map.inverse() * (pointer + vec2(0.0, size.y / 2.0));
            services.link.send(Command::Place { pet: Some(pet.id.clone()), at: at.into(), held });
        }
    }
    match view.viewer {
        Some([at, gaze]) => {
            let at = to_map * Pos2::from(at);
            painter.arrow(at, Vec2::from(gaze) * 22.0, (1.5, palette.ink));
            painter.circle_filled(at, 4.0, palette.ink);
        }
        None => legend(ui),
    }
    picked
}

fn draw_desktop(ui: &Ui, view: &Inspection, to_map: RectTransform) {
    let palette = Palette::of(ui);
    let painter = ui.painter_at(to_map.to().expand(2.0));
    let on_map = |area| to_map.transform_rect(rect(area));
    for (_, bounds, work_area) in &view.monitors {
        painter.rect_filled(on_map(*bounds), 0, palette.line);
        painter.rect_filled(on_map(*work_area), 0, palette.well);
    }
    for window in &view.windows {
        let border = (1.0, palette.faint_ink.gamma_multiply(0.6));
        painter.rect(on_map(*window), 2, palette.page, border, StrokeKind::Inside);
    }
    for (name, bounds, _) in &view.monitors {
        let corner = on_map(*bounds).min + vec2(6.0, 4.0);
        painter.text(corner, Align2::LEFT_TOP, name, FontId::proportional(11.0), palette.faint_ink);
    }
    let line = |ends: [[f32; 2]; 2]| ends.map(|end| to_map * Pos2::from(end));
    for wall in &view.walls {
        painter.line_segment(line(*wall), (1.0, palette.collider));
    }
    for ledge in &view.ledges {
        painter.line_segment(
            line(ledge.ends),
            (2.5, if ledge.has_headroom { palette.ledge } else { palette.error }),
        );
    }
}

fn legend(ui: &mut Ui) {
    let palette = Palette::of(ui);
    ui.spacing_mut().interact_size.y = 14.0;
    ui.horizontal_wrapped(|ui| {
        for (colour, meaning) in [
            (palette.ledge, t!("inspector-map-ledge")),
            (palette.error, t!("inspector-map-no-headroom")),
            (palette.collider, t!("inspector-map-collider")),
            (palette.accent, t!("inspector-map-jump")),
        ] {
            let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 3.0), Sense::hover());
            ui.painter().rect_filled(swatch, 1, colour);
            ui.label(RichText::new(meaning).small().weak());
        }
    });
}
