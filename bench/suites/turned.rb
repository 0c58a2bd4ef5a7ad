# frozen_string_literal: true

require_relative '../lib/effect_cloud'

FRAMES = 11
MILLION = Bench.scaled(1_000_000)
SPARK = Bench::Cloud.spark
TURNED = { rotation: 0..360, spin: -3..3, scale: 0.5..1.5 }.freeze
ARM = Image.load(File.expand_path('../../examples/art/arm.png', __dir__))

def cloud(count = MILLION, image = SPARK, **changes) = Bench::EffectCloud.new(image, count, **changes)
def whole_frame(cloud) = cloud.measure(FRAMES).values.sum
def disc(side) = Image.new(side, side).circle_fill(side / 2, side / 2, (side / 2) - 1, [200, 255, 160, 60])

def compare(title, turned, plain, at_most)
  name = 'upright and unscaled'
  Bench.compare("#{title}, whole frame", turned, { name => plain },
                goals: { name => (1.0 / at_most).round(3) })
end

# Milliseconds for a frame of the window, in which the block draws through a camera.
def zoomed_frame(zoom, &draw)
  Window.create
  camera = Kagari::Camera.new.tap { _1.zoom = zoom }
  time = Bench.time(frames: FRAMES) { camera.view(&draw).then { Window.update } }
  Window.get_screen_shot(path = Bench.scratch("zoom#{zoom}.png"))
  [time, path]
end

def compare_zoomed(title, at_most, &)
  (zoomed, near), (plain, far) = [1.05, 1].map { zoomed_frame(_1, &) }
  Bench.check(File.binread(near) != File.binread(far), 'the camera did not zoom')
  compare(title, zoomed, plain, at_most)
end

Bench.workload('a million') do
  plain = cloud
  plain_frame = whole_frame(plain)
  { 'that shrink over their life' => [{ scale: { 0 => 1, 1 => 0 }, life: 100..1000 }, 2],
    'turned, spinning and scaled' => [TURNED, 3] }.each do |name, (changes, at_most)|
    other = cloud(**changes)
    frame = whole_frame(other)
    Bench.check_same_light(name, plain.picture, other.picture)
    compare("1,000,000 of 3x3 #{name}", frame, plain_frame, at_most)
  end
  compare_zoomed('1,000,000 of 3x3 under a zoom of 1.05', 2) { plain.world.step.draw(Window) }
end

Bench.workload('large') do
  plain, turned = [{}, TURNED].map { cloud(Bench.scaled(50_000), disc(16), **_1) }
  times = [turned, plain].map { whole_frame(_1) }
  Bench.check_same_light('turned particles', plain.picture, turned.picture)
  compare('50,000 of 16x16 turned, spinning and scaled', *times, 3)
end

Bench.workload('scaling') do
  costs = [100_000, 1_000_000, 10_000_000].map do |full|
    count = Bench.scaled(full)
    cost = cloud(count, **TURNED).measure(full > 1_000_000 ? 3 : FRAMES).values.sum * 1e6 / count
    Bench.figure("A frame of #{full} turned, for each", cost, 'ns')
    cost
  end
  Bench.figure('Cost of each at 10,000,000 over that at 100,000', costs.last / costs.first, 'x',
               at_most: 1.25)
end

# The milliseconds to draw and render Sprites or chains, and the picture.
def rendered(things)
  target = RenderTarget.new(640, 480, C_BLACK)
  things.each { _1.target = target }
  [Bench.time(frames: FRAMES) { Sprite.draw(things).then { target.update } }, target.to_image]
end

def compare_things(title, plain, turned)
  (plain_time, plain_picture), (time, picture) = [plain, turned].map { rendered(_1) }
  Bench.check_same_light(title, plain_picture, picture)
  compare(title, time, plain_time, 3)
end

def places(count)
  Random.new(1).then { |r| Array.new(Bench.scaled(count)) { [r.rand(80..530), r.rand(80..370)] } }
end

Bench.workload('sprites') do
  image = disc(32)
  plain, turned = Array.new(2) { places(10_000).map { |x, y| Sprite.new(x, y, image) } }
  turned.each_with_index do |sprite, i|
    sprite.angle = i * 37
    sprite.scale_x = sprite.scale_y = 0.5 + (i % 101 / 100.0)
  end
  compare_things('10,000 Sprites of 32x32 turned and scaled', plain, turned)
end

Bench.workload('chains') do
  chains = places(1000).each_with_index.map do |(x, y), i|
    Kagari::Chain.new(at: [x, y], links: [22] * 12, angle: i * 37, bend: 29, image: ARM, pivot: [6, 8])
  end
  # An upright Sprite on the middle of each link's image.
  ahead = ((ARM.width / 2) - 6) / 22.0
  sprites = chains.flat_map { _1.positions.each_cons(2).to_a }.map do |(x, y), (next_x, next_y)|
    Sprite.new((x + ((next_x - x) * ahead) - (ARM.width / 2)).round, (y + ((next_y - y) * ahead) - 8).round,
               ARM)
  end
  compare_things('1,000 chains of 12 links', sprites, chains)
end

Bench.workload('tiles') do
  random = Random.new(1)
  tiles = Array.new(4) { disc(32).change_hls(_1 * 90) }
  map = Array.new(64) { Array.new(64) { random.rand(tiles.size) } }
  compare_zoomed('A screen of 32x32 tiles under a zoom of 1.05', 3) do
    Window.draw_tile(0, 0, map, tiles, 5, 7, 20, 15)
  end
end
