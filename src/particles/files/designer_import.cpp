#include <algorithm>
#include <cmath>
#include <utility>

#include "core/packing.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/particles/emitter.hpp"
#include "particles/compiled_effect.hpp"
#include "particles/files/designer_file.hpp"

namespace kagari::particles {
namespace {

constexpr double fps = 60;
constexpr double per_frame = 1 / fps;
constexpr double longest_seconds = 8000;
/// As a finishing size or radius, it keeps the starting one.
constexpr double unchanged = -1;

Curve curve_of(Spread spread) { return {spread.min, spread.max}; }

Curve from_to(Spread start, Spread end) {
  if (start.min == start.max && end.min == start.min && end.max == start.min) return start.min;
  return {{0, start}, {1, end}};
}

void premultiply(Image& image) {
  for (int y = 0; y < image.height(); ++y) {
    Color* row = image.edit_row(y);
    for (int x = 0; x < image.width(); ++x) {
      const auto scaled = [&](int level) { return (level * row[x].alpha() + 127) / 255; };
      row[x] = Color::from_argb(row[x].alpha(), scaled(row[x].red()), scaled(row[x].green()),
                                scaled(row[x].blue()));
    }
  }
}

// The Cocos players drop the folder of the name, so files are shipped with folders that are long gone.
Image load_texture(const std::string& folder, const std::string& name, const EffectFileOptions& options) {
  std::string path = path_from(folder, name);
  const std::string beside = folder + name.substr(folder_of(name).size());
  if (!is_file(path) && is_file(beside)) path = beside;
  if (options.on_image_file) options.on_image_file(path);
  return load_image(path);
}

class Importer {
 public:
  Importer(DesignerFile file, const EffectFileOptions& options) : file_(std::move(file)) {
    using YAxis = EffectFileOptions::YAxis;
    is_starling_ = file_.is_pex() && !file_.has("yCoordFlipped");
    const bool y_down = options.y_axis == YAxis::guess ? is_starling_ : options.y_axis == YAxis::down;
    y_sign_ = y_down ? 1 : -1;
    if (file_.number("yCoordFlipped") < 0 && options.y_axis == YAxis::guess)
      warnings_.emplace_back(
          "yCoordFlipped is -1, which players disagree on; if it plays upside down, set y_axis");
  }

  Effect run(const std::string& folder, const EffectFileOptions& options) {
    if (!file_.has("maxParticles"))
      throw ParameterError(0, "this is not a particle effect: it has no maxParticles");
    read_timing();
    const bool orbits = std::lround(file_.number("emitterType", 0, 1)) == 1;
    if (orbits) {
      read_radius_mode();
    } else {
      read_gravity_mode();
    }
    read_look();
    read_blend();
    use_texture(options.image ? options.image.copy() : read_texture(folder, options));
    report_unused();
    return CompiledEffect::make(Effect(def_).def(), std::move(warnings_));
  }

 private:
  // base + variance * U(-1, 1), in our units.
  Spread varied(const std::string& name, const std::string& variance, double unit = 1) {
    const double middle = file_.number(name) * unit;
    const double reach = std::abs(file_.number(variance) * unit);
    return {static_cast<float>(middle - reach), static_cast<float>(middle + reach)};
  }
  Spread varied(const std::string& name, double unit = 1) { return varied(name, name + "Variance", unit); }

  // Lives at or below 0 are never seen, so we leave them out and make that many fewer particles.
  void read_timing() {
    const double pool = std::floor(file_.number("maxParticles", 0, Emitter::max_burst));
    const double lifespan = file_.number("particleLifespan", -longest_seconds, longest_seconds) * fps;
    const double seconds = file_.number("duration", -1e7, longest_seconds);
    const Spread life = varied("particleLifespan", fps);
    double seen = life.max > 0 ? 1 : 0;
    if (life.min < 0 && life.max > 0) seen = life.max / (life.max - life.min);
    if (seen == 0 || pool == 0)
      warnings_.emplace_back("no particle is ever seen, with this lifespan and maxParticles");
    def_.life = seen == 0 ? Spread(1) : Spread(std::max(life.min, 0.0F), life.max);
    def_.max_count = static_cast<int>(pool);

    const double given_rate = file_.number("emissionRate") * per_frame;
    const double rate = std::min(given_rate > 0 ? given_rate : pool / std::max(lifespan, 1.0), pool) * seen;
    if (seconds >= 0 && seconds * fps <= 1 && rate >= 1) {
      def_.count = static_cast<int>(std::lround(rate));
      return;
    }
    def_.rate = rate;
    if (seconds >= 0) def_.duration = std::max(static_cast<int>(std::ceil(seconds * fps - 1e-3)), 1);
  }

  void read_gravity_mode() {
    constexpr double per_frame_squared = per_frame * per_frame;
    const Vec2 box{static_cast<float>(2 * std::abs(file_.number("sourcePositionVariancex"))),
                   static_cast<float>(2 * std::abs(file_.number("sourcePositionVariancey")))};
    if (box != Vec2{}) def_.shape = birth::Rectangle{box.x, box.y};
    def_.angle = varied("angle", y_sign_);
    def_.speed = curve_of(varied("speed", per_frame));
    def_.gravity = Vec2{static_cast<float>(file_.number("gravityx") * per_frame_squared),
                        static_cast<float>(file_.number("gravityy") * per_frame_squared * y_sign_)};
    def_.radial = curve_of(varied("radialAcceleration", "radialAccelVariance", per_frame_squared));
    def_.tangential =
        curve_of(varied("tangentialAcceleration", "tangentialAccelVariance", per_frame_squared * y_sign_));
    if (file_.number("rotationIsDir") != 0) {
      def_.face = true;
      warnings_.emplace_back(
          "rotationIsDir: particles face their present direction, not that of their launch");
    }
  }

  // The particle is at centre - radius * (cos, sin), and "max" is the radius that it starts with.
  void read_radius_mode() {
    const Spread phase = varied("angle", y_sign_);
    const Spread start = varied("maxRadius");
    def_.angle = Spread(phase.min + 180, phase.max + 180);
    def_.speed = 0;
    def_.distance =
        file_.number("minRadius") == unchanged ? curve_of(start) : from_to(start, varied("minRadius"));
    def_.orbit = curve_of(varied("rotatePerSecond", per_frame * y_sign_));
    def_.local = true;
  }

  // What is drawn from a spread is clamped, so one that lies wholly outside the limits is a constant.
  static Spread reaching(Spread spread, float most) {
    if (spread.max <= 0) return 0;
    return spread.min >= most ? most : spread;
  }

  ColorSpread read_color(const std::string& name) {
    const auto channel = [&](const char* which) {
      return reaching(varied(name + which, name + "Variance" + which, 255), 255);
    };
    ColorSpread color;
    color.alpha = channel("Alpha");
    color.red = channel("Red");
    color.green = channel("Green");
    color.blue = channel("Blue");
    return color;
  }

  void read_look() {
    constexpr float largest = 1e6F;
    const Spread start = reaching(varied("startParticleSize"), largest);
    const Spread end = reaching(varied("finishParticleSize"), largest);
    def_.size = file_.number("finishParticleSize") == unchanged ? curve_of(start) : from_to(start, end);
    def_.color = ColorCurve{{0, read_color("startColor")}, {1, read_color("finishColor")}};
    def_.rotation = from_to(varied("rotationStart"), varied("rotationEnd"));
  }

  // By OpenGL's numbers. These effects were made on opaque screens, where the destination's alpha is one.
  BlendFactor read_factor(const std::string& name, BlendFactor usual) {
    using enum BlendFactor;
    static const std::map<long, BlendFactor> factors{{0, zero},
                                                     {1, one},
                                                     {768, source_color},
                                                     {769, one_minus_source_color},
                                                     {770, source_alpha},
                                                     {771, one_minus_source_alpha},
                                                     {772, one},
                                                     {773, zero},
                                                     {774, destination_color},
                                                     {775, one_minus_destination_color}};
    if (!file_.has(name)) return usual;
    const long code = std::lround(file_.number(name));
    if (factors.contains(code)) return factors.at(code);
    warnings_.push_back(name + " " + std::to_string(code) +
                        " is not supported; that of ordinary blending is used");
    return usual;
  }

  void read_blend() {
    def_.blend = {read_factor("blendFuncSource", blends::alpha.source),
                  read_factor("blendFuncDestination", blends::alpha.destination)};
    // This is how ordinary blending is written for a premultiplied texture.
    if (def_.blend == blends::add2 && file_.number("blendFuncSource") == 1) def_.blend = blends::alpha;
    const BlendFactor kept = def_.blend.destination;
    if (kept != BlendFactor::one && kept != BlendFactor::one_minus_source_alpha &&
        kept != BlendFactor::one_minus_source_color)
      warnings_.emplace_back("its blendFuncDestination draws dark squares on any background but black");
  }

  // The embedded data comes first, since unrelated effects reuse file names.
  Image read_texture(const std::string& folder, const EffectFileOptions& options) {
    const std::string data = file_.text("textureImageData");
    const std::string name = file_.text("textureFileName");
    std::string damage;
    try {
      if (!data.empty())
        return decode_image(inflated(from_base64(data), Effect::max_file_bytes), "the image");
    } catch (const Error& error) {
      damage = std::string("the embedded texture is damaged (") + error.what() + ")";
    }
    try {
      if (name.empty()) throw Error("the effect names no file");
      Image image = load_texture(folder, name, options);
      if (!damage.empty()) warnings_.push_back(damage + "; the file that it names is used");
      return image;
    } catch (const Error& error) {
      if (!damage.empty()) throw ParameterError(file_.line("textureImageData"), damage);
      throw ParameterError(file_.line("textureFileName"),
                           std::string("the texture is missing: ") + error.what());
    }
  }

  void use_texture(Image texture) {
    // The players premultiply, and unless the source is weighted by its alpha, clear pixels would show.
    if (def_.blend.source != BlendFactor::source_alpha) premultiply(texture);
    // All but Starling draw a square, whatever the texture's shape.
    if (!is_starling_) def_.aspect = texture.size().x / texture.size().y;
    def_.image = std::move(texture);
  }

  void report_unused() {
    // The caller gives the position, and the fields of the other mode hold leftovers.
    for (const char* name : {"configName",
                             "textureFileName",
                             "textureImageData",
                             "sourcePositionx",
                             "sourcePositiony",
                             "sourcePositionVariancex",
                             "sourcePositionVariancey",
                             "speed",
                             "speedVariance",
                             "gravityx",
                             "gravityy",
                             "radialAcceleration",
                             "radialAccelVariance",
                             "tangentialAcceleration",
                             "tangentialAccelVariance",
                             "rotationIsDir",
                             "maxRadius",
                             "maxRadiusVariance",
                             "minRadius",
                             "minRadiusVariance",
                             "rotatePerSecond",
                             "rotatePerSecondVariance"}) {
      file_.skip(name);
    }
    for (const std::string& name : file_.unused())
      warnings_.push_back("the field " + show(Value::of_text(name)) + " is not known, and has no effect");
  }

  DesignerFile file_;
  bool is_starling_ = false;
  double y_sign_ = 1;
  EffectDef def_;
  std::vector<std::string> warnings_;
};

}  // namespace

Effect import_designer(DesignerFile file, const std::string& folder, const EffectFileOptions& options) {
  return Importer(std::move(file), options).run(folder, options);
}

}  // namespace kagari::particles
