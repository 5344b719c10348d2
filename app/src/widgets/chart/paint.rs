//! Marks onto a canvas.

use js_sys::Array;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::{
    Cartesian2d, Circle, Color, IntoDrawingArea, PathElement, Polygon, RGBColor, Rectangle, ShapeStyle,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{Glyph, Ink, Mark, Plot};
use crate::widgets::theme::Theme;

/// plotters rounds to whole units. It is given this many to a CSS pixel, and the canvas scales them down.
const UNITS: f64 = 8.0;

/// plotters moves points outside its area onto the edge, which would bend lines. So the area reaches this many
/// pixels past the canvas, and the canvas does the clipping.
const OVERHANG: f64 = 4000.0;

pub(super) fn paint(canvas: &HtmlCanvasElement, plot: &Plot, marks: &[Mark], theme: Theme) {
    // A canvas that cannot be drawn on stays blank; its summary and data are still there.
    let _ = try_paint(canvas, plot, marks, theme);
}

fn try_paint(canvas: &HtmlCanvasElement, plot: &Plot, marks: &[Mark], theme: Theme) -> Option<()> {
    let ratio = gloo::utils::window().device_pixel_ratio();
    let size = ((plot.width * ratio).round() as u32, (plot.height * ratio).round() as u32);
    if (canvas.width(), canvas.height()) != size {
        canvas.set_width(size.0);
        canvas.set_height(size.1);
    }

    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let units = |pixels: f64| (pixels * UNITS).round() as i32;
    context.set_transform(ratio / UNITS, 0.0, 0.0, ratio / UNITS, 0.0, 0.0).ok()?;
    context.clear_rect(0.0, 0.0, (plot.width + 1.0) * UNITS, (plot.height + 1.0) * UNITS);
    context.set_line_join("bevel");

    let (right, bottom) = (plot.width + OVERHANG, plot.height + OVERHANG);
    let inside =
        |(x, y): (f64, f64)| (plot.left_of(x).max(-OVERHANG).min(right), plot.top_of(y).max(-OVERHANG).min(bottom));
    let all_inside = |points: &[(f64, f64)]| points.iter().copied().map(inside).collect::<Vec<_>>();

    let corner = units(-OVERHANG);
    let coordinates = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(
        -OVERHANG..right,
        -OVERHANG..bottom,
        (corner..units(right), corner..units(bottom)),
    );
    let area = CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area();
    let area =
        area.shrink((corner, corner), (units(right) - corner, units(bottom) - corner)).apply_coord_spec(coordinates);

    let style = |ink: &Ink| {
        let [red, green, blue] = theme.rgb(ink.colour);
        ShapeStyle::from(RGBColor(red, green, blue).mix(ink.alpha)).stroke_width(units(ink.width) as u32)
    };
    let dashes = Array::of2(&units(4.0).into(), &units(3.0).into());
    for mark in marks {
        let is_dashed = matches!(mark, Mark::Line(_, ink) | Mark::Ring(_, _, ink) if ink.is_dashed);
        if is_dashed {
            context.set_line_dash(&dashes).ok()?;
        }
        let drawn = match mark {
            Mark::Line(points, ink) => area.draw(&PathElement::new(all_inside(points), style(ink))),
            Mark::Area(points, ink) => area.draw(&Polygon::new(all_inside(points), style(ink).filled())),
            Mark::Box(corners, ink) => area.draw(&Rectangle::new(corners.map(inside), style(ink).filled())),
            Mark::Disc(centre, radius, ink) => {
                area.draw(&Circle::new(inside(*centre), units(*radius), style(ink).filled()))
            }
            Mark::Ring(centre, radius, ink) => area.draw(&Circle::new(inside(*centre), units(*radius), style(ink))),
            Mark::Dots(points, glyph, radius, ink) => {
                let [red, green, blue] = theme.rgb(ink.colour);
                context.set_fill_style_str(&format!("rgb({red} {green} {blue} / {})", ink.alpha));
                Ok(dots(&context, plot, points, *glyph, *radius)?)
            }
        };
        if is_dashed {
            context.set_line_dash(&Array::new()).ok()?;
        }
        drawn.ok()?;
    }
    Some(())
}

/// Points are drawn without plotters, which would set the style for each. Those that would hide each other are one.
fn dots(
    context: &CanvasRenderingContext2d,
    plot: &Plot,
    points: &[(f64, f64)],
    glyph: Glyph,
    radius: f64,
) -> Option<()> {
    let cell = radius.max(1.0) * 1.5;
    let across = (plot.width / cell) as usize + 1;
    let mut is_taken = vec![false; across * ((plot.height / cell) as usize + 1)];

    let pixels = points.iter().map(|(x, y)| (plot.left_of(*x), plot.top_of(*y)));
    for (left, top) in pixels.filter(|(left, top)| (0.0..plot.width).contains(left) && (0.0..plot.height).contains(top))
    {
        let is_hidden = std::mem::replace(&mut is_taken[(top / cell) as usize * across + (left / cell) as usize], true);
        let [x, y, size] = [left, top, radius].map(|pixels| pixels * UNITS);
        if radius < 2.0 {
            if !is_hidden {
                context.fill_rect(x - size, y - size, 2.0 * size, 2.0 * size);
            }
            continue;
        }

        context.begin_path();
        if glyph == Glyph::Disc {
            context.arc(x, y, size, 0.0, std::f64::consts::TAU).ok()?;
        } else {
            let rise = if glyph == Glyph::Up { -size } else { size };
            context.move_to(x, y + 1.3 * rise);
            context.line_to(x + 1.25 * size, y - 0.9 * rise);
            context.line_to(x - 1.25 * size, y - 0.9 * rise);
        }
        context.fill();
    }
    Some(())
}
