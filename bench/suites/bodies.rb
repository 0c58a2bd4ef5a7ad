# frozen_string_literal: true

require_relative '../lib/bench'
require 'chipmunk'

# Walkers run and hop along storeys of hills, and pass through each other. The steering is not timed.
TILE = 16
COLUMNS = 256
STOREYS = 25
STOREY = 10 # rows
WIDTH = 10
HEIGHT = 14
FRAMES = 300

# For each storey, the row of the ground's top at each edge between two columns.
def hills(random)
  Array.new(STOREYS) do |storey|
    rise = 0
    Array.new(COLUMNS + 1) do
      rise = (rise + [-1, 0, 0, 0, 1].sample(random:)).clamp(0, 3)
      (storey * STOREY) + STOREY - 1 - rise
    end
  end
end

def tile(row, left, right)
  return '#' if row >= [left, right].max
  return '.' if row < [left, right].min

  left > right ? '/' : '\\'
end

def map_of(ground)
  rows = Array.new(STOREYS * STOREY) do |row|
    ground[row / STOREY].each_cons(2).map { |left, right| tile(row, left, right) }.join
  end
  Kagari::TileMap.new(rows, size: TILE)
end

# Chipmunk gets what suits it best: one shape for each straight run of the ground, not one for each tile.
def space_of(ground)
  space = CP::Space.new
  space.gravity = vec2(0, 0.5) * 60 * 60
  level = CP::StaticBody.new
  depth = vec2(0, 2 * TILE)
  ground.each do |tops|
    bends = (0..COLUMNS).select { |at| (at % COLUMNS).zero? || tops[at - 1] + tops[at + 1] != 2 * tops[at] }
    bends.map { |at| vec2(at, tops[at]) * TILE }.each_cons(2) do |from, to|
      space.add_shape(CP::Shape::Poly.new(level, [from, from + depth, to + depth, to])).u = 1
    end
  end
  space
end

# It runs by friction, as a conveyor belt would.
def add_walker(space, x, y)
  body = space.add_body(CP::Body.new(1, Float::INFINITY))
  body.p = vec2(x + (WIDTH / 2), y + (HEIGHT / 2))
  shape = space.add_shape(CP::Shape::Poly.box(body, WIDTH, HEIGHT))
  shape.group = 1
  shape.u = 2
  shape
end

def speed_of(index, frame) = (1 + (index % 3 * 0.5)) * (((frame + index) / 100).even? ? 1 : -1)
def hops?(index, frame) = ((frame + index) % 90).zero?

# The median milliseconds of a step.
def walk(walkers, step)
  times = Array.new(FRAMES) do |frame|
    walkers.each_with_index { |walker, index| yield walker, speed_of(index, frame), hops?(index, frame) }
    Bench.milliseconds(&step)
  end
  Bench.median(times.drop(60))
end

def near_the_ground?(ground, feet)
  feet.each_with_index.all? do |(x, y), index|
    (-90..TILE).cover?(y - (ground[index % STOREYS][(x / TILE).round] * TILE))
  end
end

Bench.workload('bodies') do
  random = Random.new(1)
  ground = hills(random)
  starts = Array.new(1000) { |index| [random.rand(400.0..3700.0), ((index % STOREYS * STOREY) + 4) * TILE] }

  map = map_of(ground)
  image = Image.new(WIDTH, HEIGHT)
  bodies = starts.map { |x, y| Kagari::Body.new(Sprite.new(x, y, image), obstacles: map) }
  ours = walk(bodies, -> { Sprite.update(bodies) }) do |body, speed, hop|
    body.vx = speed
    body.vy = -5 if hop
  end
  feet = bodies.map { [_1.x + (WIDTH / 2), _1.y + HEIGHT] }
  Bench.check(near_the_ground?(ground, feet), 'a body left the ground')

  space = space_of(ground)
  boxes = starts.map { |x, y| add_walker(space, x, y) }
  theirs = walk(boxes, -> { space.step(1 / 60.0) }) do |box, speed, hop|
    box.surface_v = vec2(speed * -60, 0)
    box.body.v.y = -300 if hop
  end
  feet = boxes.map { [_1.body.p.x, _1.bb.t] }
  Bench.check(near_the_ground?(ground, feet), "one of Chipmunk's left the ground")

  Bench.compare('1,000 bodies run and hop over a map with slopes, a step from Ruby', ours,
                { 'Chipmunk2D' => theirs }, goals: { 'Chipmunk2D' => 2 })
end
