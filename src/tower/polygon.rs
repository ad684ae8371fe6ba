//! Convex polygons in the plane, anticlockwise.

use super::DVec2;

/// Corners closer than this are one.
const TOLERANCE: f64 = 1e-7;

pub(super) fn edges(polygon: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The part of `subject` that lies in `window`, by Sutherland and Hodgman's method.
pub(super) fn overlap(subject: &[DVec2], window: &[DVec2]) -> Vec<DVec2> {
    edges(window).fold(subject.to_vec(), |kept, (start, end)| {
        let inside = |point: DVec2| (end - start).perp_dot(point - start);
        let mut clipped = Vec::with_capacity(kept.len() + 1);
        for (from, to) in edges(&kept) {
            let (here, there) = (inside(from), inside(to));
            clipped.extend((here >= 0.0).then_some(from));
            clipped.extend((here * there < 0.0).then(|| from.lerp(to, here / (here - there))));
        }
        clipped
    })
}

pub(super) fn has_area(polygon: &[DVec2]) -> bool {
    edges(polygon).map(|(from, to)| from.perp_dot(to)).sum::<f64>() > TOLERANCE
}

/// The convex outline of some points, by Andrew's monotone chain.
pub(super) fn outline(points: impl Iterator<Item = DVec2>) -> Vec<DVec2> {
    // On a grid, rounding noise would otherwise decide the order of points in one line.
    let mut points: Vec<DVec2> = points.map(|point| (point / TOLERANCE).round() / (1.0 / TOLERANCE) + 0.0).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let half = |points: &mut dyn Iterator<Item = &DVec2>| {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= TOLERANCE) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}
