#include "particles/drawing/ribbons.hpp"

#include <algorithm>
#include <cmath>

#include "particles/drawing/arc.hpp"

namespace kagari::particles {
namespace {

float width_of(const LookSpec& look, const ParticleBatch& looks, std::size_t i) {
  const std::span<const float> scales = looks.scale_y.empty() ? looks.scale_x : looks.scale_y;
  return look.frame_size.y * looks.common_scale.y * (scales.empty() ? 1 : scales[i]);
}

Extent grown(Extent box, float margin) {
  return {box.low - Vec2{margin, margin}, box.high + Vec2{margin, margin}};
}

Extent around_path(const Store& store, std::size_t i, int trail) {
  Extent box{store.pair(State::x)[i], store.pair(State::x)[i]};
  for (int slot = 0; slot < trail; ++slot) box = including(box, store.path(slot)[i]);
  return box;
}

Skin skin_of(const RibbonInput& input, std::size_t particle) {
  const EffectDef& def = input.layer.spec().def;
  const EmitterContext& context = input.simulation.context();
  const double run = (static_cast<double>(context.frame) - input.lag) * def.texture_scroll;
  return {input.layer.spec().look, input.looks.frame.empty() ? 0 : input.looks.frame[particle],
          def.texture_length.value_or(0) * context.pose.scale, static_cast<float>(run - std::floor(run))};
}

// Particles are born on straight lines between the places where their emitter was seen, since the curve
// through those is known only a frame later. This moves them onto it, and fills in the curve between them.
class Strand {
 public:
  struct Knot {
    float age;
    Node node;
  };

  Strand(const RibbonInput& input, Mesh& mesh)
      : spec_(&input.layer.spec()), path_(&input.simulation.path()), mesh_(&mesh), lag_(input.lag) {
    const EmitterContext& context = input.simulation.context();
    const bool is_root = input.layer.node().depth == 0;
    const Spread span = spec_->def.span;
    follows_ = is_root && !spec_->def.local && (spec_->birth.rate > 0 || spec_->def.spacing);
    spans_ = is_root && context.tip && span.min < span.max;
    across_ = context.stance().reach * (span.max - span.min);
    full_width_ = spec_->look.size.ceiling * spec_->look.scale.ceiling * spec_->look.aspect.ceiling *
                  context.pose.scale;
  }

  void add(const Knot& knot) { knots_.push_back(knot); }

  void finish(std::uint32_t strand, Skin skin) {
    strand_ = strand;
    if (follows_) {
      // Births by time and by distance each come in a run of their own.
      std::ranges::stable_sort(knots_, std::ranges::greater{}, &Knot::age);
      reach_ends();
    }
    for (std::size_t i = 0; i < knots_.size(); ++i) {
      if (follows_ && i > 0) fill_between(knots_[i - 1], knots_[i]);
      if (follows_ && knots_[i].age < lag_) break;
      put(knots_[i].node, knots_[i].age);
    }
    skin.spans = spans_;
    mesh_->finish_strip(skin);
    knots_.clear();
  }

 private:
  struct Rails {
    std::size_t back;
    Arc outer;
    Arc inner;
  };

  [[nodiscard]] Arc arc_of(std::size_t back, float share) const {
    const Path::Step& step = (*path_)[back];
    std::optional<Vec2> before;
    std::optional<Vec2> after;
    if (has_step(back + 1)) before = (*path_)[back + 1].from.point_of(*spec_, share);
    if (back > 0 && has_step(back - 1)) after = (*path_)[back - 1].to.point_of(*spec_, share);
    const auto pointing = [](const Stance& stance) {
      return stance.reach == Vec2{} ? stance.frame.x_axis : stance.reach;
    };
    const Vec2 from = pointing(step.from);
    const Vec2 to = pointing(step.to);
    return {before,
            step.from.point_of(*spec_, share),
            step.to.point_of(*spec_, share),
            after,
            {dot(from, to), cross(from, to)}};
  }

  const Rails& rails(std::size_t back) {
    if (!rails_ || rails_->back != back) {
      const Arc outer = arc_of(back, spec_->def.span.max);
      rails_.emplace(Rails{back, outer, spans_ ? arc_of(back, spec_->def.span.min) : outer});
    }
    return *rails_;
  }

  [[nodiscard]] bool has_step(std::size_t back) const {
    return back < path_->size() && (*path_)[back].strand == strand_;
  }

  // The step in which a particle was born. One born before its strand's first step belongs to the start of
  // that.
  [[nodiscard]] std::optional<std::size_t> step_of(float age) const {
    if (!follows_) return std::nullopt;
    const auto back = static_cast<std::size_t>(age);
    if (has_step(back)) return back;
    return back > 0 && age == std::floor(age) && has_step(back - 1) ? std::optional(back - 1) : std::nullopt;
  }

  // Where its emitter was, on the straight line.
  [[nodiscard]] Vec2 origin_at(float age) const {
    const std::size_t back = step_of(age).value_or(0);
    const Vec2 from = (*path_)[back].from.point_of(*spec_, spec_->def.span.max);
    const Vec2 to = (*path_)[back].to.point_of(*spec_, spec_->def.span.max);
    return to + (from - to) * (age - static_cast<float>(back));
  }

  // Births seldom fall just on the ends of a stroke, which should not come up short for that.
  void reach_ends() {
    const auto moved = [&](Knot knot, std::size_t age) {
      knot.node.position += origin_at(static_cast<float>(age)) - origin_at(knot.age);
      knot.age = static_cast<float>(age);
      return knot;
    };
    if (const auto back = step_of(knots_.back().age)) knots_.push_back(moved(knots_.back(), *back));
    if (const auto back = step_of(knots_[0].age); back && !has_step(*back + 1))
      knots_.insert(knots_.begin(), moved(knots_[0], *back + 1));
  }

  void put(Node node, float age) {
    Vec2 across = across_;
    if (const auto back = step_of(age)) {
      const Rails& both = rails(*back);
      const float t = 1 - (age - static_cast<float>(*back));
      node.position += both.outer.bulge(t);
      across = both.outer.at(t) - both.inner.at(t);
    }
    if (spans_ && full_width_ > 0) {
      node.side = across * (std::abs(node.width) / full_width_ / 2);
      node.position -= node.side;
    }
    mesh_->add_node(node);
  }

  void fill_between(const Knot& older, const Knot& newer) {
    if (!step_of(older.age) || !step_of(newer.age) || older.age == newer.age) return;
    const Vec2 first = older.node.position - origin_at(older.age);
    const Vec2 last = newer.node.position - origin_at(newer.age);
    const auto put_at = [&](float age) {
      const float t = (older.age - age) / (older.age - newer.age);
      put({origin_at(age) + first + (last - first) * t,
           older.node.width + (newer.node.width - older.node.width) * t,
           mixed(older.node.color, newer.node.color, t)},
          age);
    };
    const float youngest = std::max(newer.age, lag_);
    for (auto back = static_cast<int>(step_of(older.age).value_or(0)); back >= static_cast<int>(youngest);
         --back) {
      const Rails& both = rails(back);
      const int pieces = std::max(both.outer.pieces(), both.inner.pieces());
      for (int piece = pieces - 1; piece >= 0; --piece) {
        const float age = static_cast<float>(back) + static_cast<float>(piece) / static_cast<float>(pieces);
        if (age < older.age && age > youngest) put_at(age);
      }
    }
    if (newer.age < lag_ && older.age > lag_) put_at(lag_);
  }

  const LayerSpec* spec_;
  const Path* path_;
  Mesh* mesh_;
  float lag_;
  bool follows_ = false;  ///< Whether its particles were laid along the emitter's path.
  bool spans_ = false;
  std::uint32_t strand_ = 0;
  Vec2 across_;
  float full_width_ = 0;
  std::optional<Rails> rails_;
  std::vector<Knot> knots_;
};

}  // namespace

void add_trails(const RibbonInput& input, Mesh& mesh) {
  const LookSpec& look = input.layer.spec().look;
  const Store& store = input.layer.store();
  const EmitterContext& context = input.simulation.context();
  const int trail = input.layer.spec().def.trail;
  const Plane plane = input.layer.spec().plane.scaled(context.pose.scale);
  // Across a trail with no texture, the top of the picture is on the right.
  const float hand = look.textured ? 1 : -1;
  for (std::size_t i = 0; i < store.size() && !mesh.full(); ++i) {
    if (input.lag > 0 && std::isnan(input.looks.x[i])) continue;
    const int steps = std::min(trail, static_cast<int>(store.age(i, context.now())) + 1);
    const std::uint32_t seed = store.bits(State::seed, i);
    const float width = width_of(look, input.looks, i) * hand;
    // Generous, since an easing may overshoot and a small image is mostly border.
    const Extent near = grown(mesh.visible(), 3 * std::abs(width) * look.trail_width.ceiling);
    const Vec2 head = store.pair(State::x)[i];
    if (!near.meets({head, head}) && !near.meets(around_path(store, i, trail))) continue;
    const Color color = input.looks.color[i];
    const auto slot = [&](int back) { return (context.frame + trail + 1 - std::min(back, steps)) % trail; };
    const auto past = [&](int back) { return back == 0 ? head : store.path(slot(back))[i]; };
    const auto width_at = [&](int back) {
      if (back == 0 || plane.nearing == 0) return width;
      return width * plane.magnification(store.path_depth(slot(back))[i]) /
             plane.magnification(store[State::depth][i]);
    };
    const Vec2 carried =
        input.lag > 0 && input.layer.spec().def.stretch == 0
            ? Vec2{input.looks.x[i], input.looks.y[i]} - (head + (past(1) - head) * input.lag)
            : Vec2{};
    for (int back = steps; back >= 0; --back) {
      const float along = static_cast<float>(back) / static_cast<float>(steps);
      const float opacity = std::clamp(look.trail_alpha.at(along, seed) / 255, 0.0F, 1.0F);
      Vec2 place = past(back);
      if (input.lag > 0) place += (past(back + 1) - place) * input.lag + carried;
      mesh.add_node({place,
                     width_at(back),
                     color.with_alpha(static_cast<int>(static_cast<float>(color.alpha()) * opacity)),
                     {},
                     along});
    }
    Skin skin = skin_of(input, i);
    skin.taper = &look.trail_width;
    skin.seed = seed;
    mesh.finish_strip(skin);
  }
}

void add_strands(const RibbonInput& input, Mesh& mesh) {
  const Store& store = input.layer.store();
  const ParticleBatch& looks = input.looks;
  Strand strand(input, mesh);
  for (std::size_t i = 0; i < store.size() && !mesh.full(); ++i) {
    strand.add({store.age(i, input.simulation.context().now()),
                {input.lag == 0 ? store.pair(State::x)[i] : Vec2{looks.x[i], looks.y[i]},
                 width_of(input.layer.spec().look, looks, i), looks.color[i]}});
    if (i + 1 == store.size() || store.bits(State::strand, i) != store.bits(State::strand, i + 1))
      strand.finish(store.bits(State::strand, i), skin_of(input, i));
  }
}

}  // namespace kagari::particles
