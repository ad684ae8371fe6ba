//! A calibration plot, as SVG.

use super::Report;

const SIDE: f64 = 200.0;

impl Report {
    /// What was forecast against what happened. A network that is right on average lies on the diagonal.
    pub fn plot(&self, id: &str) -> String {
        let largest = self.calibration.iter().flatten().fold(1.0, |largest: f64, value| largest.max(*value));
        let most = if self.is_chance { 1.0 } else { largest.ceil() };
        let place = |[forecast, outcome]: &[f64; 2]| (SIDE * forecast / most, SIDE * (1.0 - outcome / most));
        let points = self.calibration.iter().map(place);
        let line: String = points.clone().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        let dots: String = points.map(|(x, y)| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#)).collect();
        let (answer, top) = (&self.answer, if self.is_chance { "100%".to_owned() } else { most.to_string() });
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="270" height="280" viewBox="-50 -42 270 280" font-family="sans-serif" font-size="12" text-anchor="middle">
<rect x="-50" y="-42" width="270" height="280" fill="#fff"/>
<text x="100" y="-24" font-weight="bold">{id}</text><text x="100" y="-9">{answer}</text>
<path d="M0 200H200V0H0V200L200 0" fill="none" stroke="#bbb"/>
<polyline points="{line}" fill="none" stroke="#1f6fb5"/><g fill="#1f6fb5">{dots}</g>
<text x="-8" y="214">0</text><text x="200" y="214">{top}</text><text x="-22" y="5">{top}</text>
<text x="100" y="226">Forecast</text><text transform="rotate(-90)" x="-100" y="-18">Outcome</text>
</svg>
"##
        )
    }
}
