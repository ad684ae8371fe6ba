//! The analytic model: a tower stands if each layer has the centre of mass of all that it carries
//! inside the outline of its contacts. Blocks may be at any offset and angle.

use super::polygon::{edges, has_area, outline, overlap};
use super::{DVec2, HEIGHT, LENGTH, Place, Pose, Tower, Vec3, WIDTH};

/// A block as seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// Its layer.
    pub layer: usize,
    /// Its x and z.
    pub centre: DVec2,
    /// The unit vector along its length.
    pub along: DVec2,
}

impl Block {
    /// A block squarely in its slot.
    pub fn at(place: Place) -> Self {
        Self { layer: place.layer, centre: place.centre(), along: place.across().perp() }
    }

    /// A block in `layer` where a simulation has it.
    pub fn posed(layer: usize, pose: &Pose) -> Self {
        let flat = |vector: Vec3| DVec2::new(vector.x.into(), vector.z.into());
        Self { layer, centre: flat(pose.translation), along: flat(pose.rotation * Vec3::X).normalize_or(DVec2::X) }
    }

    pub(super) fn footprint(&self) -> [DVec2; 4] {
        let (along, across) = (self.along * LENGTH / 2.0, self.along.perp() * WIDTH / 2.0);
        [along + across, across - along, -along - across, along - across].map(|corner| self.centre + corner)
    }
}

/// Which test decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Model {
    /// Test every layer against its own contacts
    #[default]
    Layers,
    /// Test only the overall centre of mass, against the full base
    Whole,
}

/// What carries one layer and all above it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Support {
    /// The layer. Its contacts are on its underside.
    pub layer: usize,
    /// The convex outline of the contacts. Empty if nothing is under the layer.
    pub outline: Vec<DVec2>,
    /// The x and z of the centre of mass.
    pub centre: DVec2,
    /// The height of the centre of mass over the contacts.
    pub height: f64,
    /// Its least distance inside the line of any edge; negative outside.
    pub margin: f64,
    /// The direction out through that edge.
    pub downhill: DVec2,
}

impl Support {
    /// The margin of a layer with nothing under it.
    pub(crate) const NO_CONTACT: f64 = -LENGTH / 2.0;

    fn new(layer: usize, outline: Vec<DVec2>, blocks: &[Block]) -> Self {
        let carried = || blocks.iter().filter(|block| block.layer >= layer);
        let count = carried().count().max(1) as f64;
        let centre = carried().map(|block| block.centre).sum::<DVec2>() / count;
        let height = carried().map(|block| (block.layer - layer) as f64 + 0.5).sum::<f64>() * HEIGHT / count;
        let (margin, downhill) = Self::nearest_edge(&outline, centre);
        Self { layer, outline, centre, height, margin, downhill }
    }

    fn nearest_edge(outline: &[DVec2], point: DVec2) -> (f64, DVec2) {
        let inside = edges(outline).map(|(from, to)| {
            let outward = -(to - from).perp().normalize_or_zero();
            // A point exactly on an edge must not stand by rounding.
            (((from - point).dot(outward) * 1e9).round() / 1e9 + 0.0, outward)
        });
        inside.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((Self::NO_CONTACT, DVec2::X))
    }

    /// The margin on a table tilted by `degrees` towards `downhill`.
    pub fn margin_on_slope(&self, degrees: f64, downhill: DVec2) -> f64 {
        Self::nearest_edge(&self.outline, self.centre + downhill * self.height * degrees.to_radians().tan()).0
    }

    /// The tilt of the table at which this part tips, in degrees.
    pub fn tipping_angle(&self) -> f64 {
        self.margin.atan2(self.height).to_degrees()
    }
}

/// The model takes a layer to tip as one piece with all above it. But if its blocks lie side by side
/// down the slope, the tower rolls on the lowest and leaves the others behind, so they are no ballast.
/// Gives the layer where that happens first, and the tilt in degrees, if any layer lies that way.
pub fn first_to_roll(blocks: &[Block], downhill: DVec2) -> Option<(usize, f64)> {
    let roll = |roller: &Block| {
        let is_lowest = blocks
            .iter()
            .all(|other| other.layer != roller.layer || (other.centre - roller.centre).dot(downhill) <= 0.0);
        let carried: Vec<Block> =
            blocks.iter().filter(|block| block.layer > roller.layer).chain([roller]).copied().collect();
        let Support { centre, height, .. } = Support::new(roller.layer, Vec::new(), &carried);
        let inside = (roller.centre - centre).dot(downhill) + WIDTH / 2.0;
        is_lowest.then(|| (roller.layer, inside.atan2(height).to_degrees()))
    };
    blocks
        .iter()
        .filter(|block| block.along.dot(downhill).abs() < 0.5)
        .filter_map(roll)
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

/// A model's answer about one tower.
///
/// ```
/// use glassbox::tower::model::{Model, Statics};
///
/// let side_blocks = "#..\n".repeat(48).parse()?;
/// assert!(Statics::of(&side_blocks, Model::Whole).stands());
/// assert!(!Statics::of(&side_blocks, Model::Layers).stands());
/// # Ok::<(), glassbox::tower::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Statics {
    /// Never empty.
    supports: Vec<Support>,
    layers: usize,
}

impl Statics {
    /// Judges a tower on the grid.
    pub fn of(tower: &Tower, model: Model) -> Self {
        Self::of_blocks(&tower.places().map(Block::at).collect::<Vec<_>>(), model)
    }

    /// Judges blocks wherever they are.
    pub fn of_blocks(blocks: &[Block], model: Model) -> Self {
        let layers = blocks.iter().map(|block| block.layer + 1).max().unwrap_or(1);
        let footprints = |layer: usize| blocks.iter().filter(move |block| block.layer == layer).map(Block::footprint);
        let contacts = |layer: usize| match layer.checked_sub(1) {
            None => outline(footprints(0).flatten()),
            Some(below) => {
                let patches =
                    footprints(layer).flat_map(|upper| footprints(below).map(move |lower| overlap(&upper, &lower)));
                outline(patches.filter(|patch| has_area(patch)).flatten())
            }
        };
        let supports = match model {
            Model::Layers => (0..layers).map(|layer| Support::new(layer, contacts(layer), blocks)).collect(),
            Model::Whole => {
                let base = [0, 2].into_iter().flat_map(|slot| Block::at(Place { layer: 0, slot }).footprint());
                vec![Support::new(0, outline(base), blocks)]
            }
        };
        Self { supports, layers }
    }

    /// One for each layer that the model tests, from the bottom up.
    pub fn supports(&self) -> &[Support] {
        &self.supports
    }

    /// The support with the least margin.
    pub fn weakest(&self) -> &Support {
        self.least(|support| support.margin)
    }

    /// The support that a tilt of the table overturns first.
    pub fn first_to_tip(&self) -> &Support {
        self.least(Support::tipping_angle)
    }

    fn least(&self, measure: impl Fn(&Support) -> f64) -> &Support {
        self.supports
            .iter()
            .fold(&self.supports[0], |least, next| if measure(next) < measure(least) { next } else { least })
    }

    /// Whether every margin is above 0.
    pub fn stands(&self) -> bool {
        self.weakest().margin > 0.0
    }

    /// How far the whole centre of mass is from the axis.
    pub fn offset(&self) -> f64 {
        self.supports[0].centre.length()
    }

    /// The angle of that offset over the tower's height, in degrees.
    pub fn lean(&self) -> f64 {
        self.offset().atan2(self.layers as f64 * HEIGHT).to_degrees()
    }
}
