//! Turns the drawings in `assets/art` into data, so that the game needs no SVG reader.
//!
//! A group with an id becomes a `Picture` of that name, and the groups with ids inside it become its parts.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets/art");
    if std::env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        // Windows gives the main thread 1 MiB of stack, and the game is tested with the 8 of other systems.
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    #[cfg(feature = "app")]
    pictures::write()?;
    Ok(())
}

#[cfg(feature = "app")]
mod pictures {
    use std::error::Error;
    use std::path::PathBuf;
    use std::{env, fs};

    use usvg::tiny_skia_path::PathSegment;
    use usvg::{BaseGradient, Color, Group, LineCap, Node, Paint, Path, Transform, Tree};

    type Code = Result<String, Box<dyn Error>>;

    pub fn write() -> Result<(), Box<dyn Error>> {
        let mut files: Vec<PathBuf> =
            fs::read_dir("assets/art")?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
        files.sort();
        let mut code = String::new();
        for file in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "svg")) {
            code += &statics(&fs::read_to_string(file)?).map_err(|cause| format!("{}: {cause}", file.display()))?;
        }
        Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("pictures.rs"), code)?)
    }

    fn statics(svg: &str) -> Code {
        let (tree, mut contents) =
            (Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?, Contents::default());
        contents.gather(tree.root(), Transform::identity(), 1.0)?;
        let each = contents.parts.into_iter().map(|group| {
            let name = group.id().to_uppercase().replace('-', "_");
            Ok(format!("pub static {name}: Picture = {};\n", picture(group, group.id())?))
        });
        each.collect()
    }

    fn picture(group: &Group, name: &str) -> Code {
        let mut contents = Contents::default();
        contents.gather(group, Transform::identity(), group.opacity().get())?;
        let prefix = format!("{}-", group.id());
        let parts = contents.parts.iter().map(|part| Ok(picture(part, part.id().trim_start_matches(&prefix))? + ","));
        let (parts, shapes) = (parts.collect::<Code>()?, contents.shapes);
        let Transform { sx, tx, ty, .. } = group.transform();
        let rect = group.stroke_bounding_box().ok_or(format!("{name} is empty"))?;
        let edges = [rect.left(), rect.top(), rect.right(), rect.bottom()];
        Ok(format!(
            "Picture {{ name: {name:?}, pivot: vec2({tx:?}, {ty:?}), scale: {sx:?}, edges: {edges:?}, \
             shapes: &[{shapes}], parts: &[{parts}] }}"
        ))
    }

    #[derive(Default)]
    struct Contents<'a> {
        shapes: String,
        parts: Vec<&'a Group>,
    }

    impl<'a> Contents<'a> {
        fn gather(&mut self, group: &'a Group, transform: Transform, opacity: f32) -> Result<(), Box<dyn Error>> {
            if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
                return Err("the game draws no clips, masks or filters".into());
            }
            for node in group.children() {
                match node {
                    Node::Group(part) if !part.id().is_empty() => self.parts.push(part),
                    Node::Group(inner) => {
                        self.gather(inner, transform.pre_concat(inner.transform()), opacity * inner.opacity().get())?
                    }
                    Node::Path(path) => self.shapes += &shapes(path, transform, opacity)?,
                    Node::Image(_) | Node::Text(_) => return Err("the game draws no images or text".into()),
                }
            }
            Ok(())
        }
    }

    /// One for the fill, and one for the stroke.
    fn shapes(path: &Path, transform: Transform, opacity: f32) -> Code {
        let verb = |segment| match segment {
            PathSegment::MoveTo(_) => 'M',
            PathSegment::LineTo(_) => 'L',
            PathSegment::QuadTo(..) => 'Q',
            PathSegment::CubicTo(..) => 'C',
            PathSegment::Close => 'Z',
        };
        let verbs: String = path.data().segments().map(verb).collect();
        // Sixteenths are finer than can be seen, and pack better than all of a float's digits.
        let round = |value: f32| (16.0 * value).round() / 16.0;
        let points: Vec<_> = path.data().points().iter().map(|point| [round(point.x), round(point.y)]).collect();
        let fill = path.fill().map(|fill| (fill.paint(), fill.opacity(), None));
        let stroke = path.stroke().map(|stroke| {
            (stroke.paint(), stroke.opacity(), Some((stroke.width().get(), stroke.linecap() == LineCap::Round)))
        });
        let each = fill.into_iter().chain(stroke).map(|(paint, own, stroke)| {
            let (ink, transform) = (ink(paint, opacity * own.get())?, row(transform));
            Ok(format!(
                "Shape {{ verbs: {verbs:?}, points: &{points:?}, transform: &{transform:?}, ink: &{ink}, \
                 stroke: {stroke:?} }},"
            ))
        });
        each.collect()
    }

    fn ink(paint: &Paint, opacity: f32) -> Code {
        let rgba = |Color { red, green, blue }, own: f32| [red, green, blue, (255.0 * opacity * own).round() as u8];
        let gradient = |base: &BaseGradient, ends: [[f32; 2]; 2], radius: Option<f32>| {
            let stops: Vec<_> = base
                .stops()
                .iter()
                .map(|stop| (stop.offset().get(), rgba(stop.color(), stop.opacity().get())))
                .collect();
            let transform = row(base.transform());
            format!(
                "Ink::Gradient {{ ends: {ends:?}, radius: {radius:?}, transform: {transform:?}, stops: &{stops:?} }}"
            )
        };
        Ok(match paint {
            Paint::Color(colour) => format!("Ink::Plain({:?})", rgba(*colour, 1.0)),
            Paint::LinearGradient(line) => gradient(line, [[line.x1(), line.y1()], [line.x2(), line.y2()]], None),
            Paint::RadialGradient(disc) => {
                gradient(disc, [[disc.fx(), disc.fy()], [disc.cx(), disc.cy()]], Some(disc.r().get()))
            }
            Paint::Pattern(_) => return Err("the game draws no patterns".into()),
        })
    }

    fn row(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> [f32; 6] {
        [sx, ky, kx, sy, tx, ty]
    }
}
