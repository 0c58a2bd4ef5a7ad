# frozen_string_literal: true

require_relative '../lib/bench'
require_relative '../lib/bench/peer_gems'

def ball_image
  Image.new(32, 32).tap do |image|
    32.times do |y|
      32.times do |x|
        image[x, y] = [((16 - Math.hypot(x - 15.5, y - 15.5)) * 128).clamp(0, 255), x * 8, y * 8, 160]
      end
    end
  end
end

# In a real window, as the peers must be.
def windowed(script, *arguments)
  env = Bench::PeerGems.env.merge('KAGARI_HEADLESS' => '', 'SDL_AUDIODRIVER' => 'dummy')
  Bench.ruby("ruby/sprites/#{script}.rb", *arguments, env:, display: true).fetch(:ms)
end

Bench.workload('moving sprites') do
  ball_image.save(image = Bench.scratch('ball.png'))
  ours, *theirs = %w[Kagari Gosu Ruby2D].map do |name|
    time = windowed("on_#{name.downcase}", image, 10_000, Bench.scratch("#{name}.png"))
    Bench.check_same_scene(name, Bench.scratch('Kagari.png'), Bench.scratch("#{name}.png"))
    [name, time]
  end
  Bench.compare('10,000 moving sprites of 32x32 from Ruby, whole frame in a window', ours.last, theirs.to_h,
                goals: { 'Gosu' => 5, 'Ruby2D' => 5 })
end

Bench.workload('first frame') do
  runs = Array.new(7) { %w[dxruby gosu].map { |library| windowed('first_frame', library) } }
  ours, gosu = runs.transpose.map { |times| Bench.median(times) }
  Bench.compare('From `require` to the first frame in a window', ours, { 'Gosu' => gosu },
                goals: { 'Gosu' => 1 })
end

# Counts its hits in z. Ruby keeps a Sprite's instance variables in one table for the whole process, whose own
# cost grows faster than the count.
class Counted < Sprite
  def hit = (self.z += 1)
end

# Two groups of 16x16 boxes, a thousand of each to every 1280x1280 pixels.
def crowds(count)
  random = Random.new(count)
  side = (1280 * Math.sqrt(count / 1000.0)).round
  image = Image.new(16, 16)
  Array.new(2) { Array.new(count) { Counted.new(random.rand(side), random.rand(side), image) } }
end

# Also checks the callbacks of a sample against plain arithmetic.
def check_time(shots, targets)
  targets.each { |target| target.z = 0 }
  Sprite.check(shots, targets)
  sample = targets.first(200)
  expected = sample.map { |a| shots.count { |b| (a.x - b.x).abs < 16 && (a.y - b.y).abs < 16 } }
  Bench.check(sample.map(&:z) == expected && expected.sum > 0, 'Sprite.check found other pairs')
  Bench.time(frames: 9) { Sprite.check(shots, targets) }
end

Bench.workload('collision') do
  groups = [1000, 10_000, 100_000].to_h { |count| [count, crowds(count)] }
  # In turns, so that a busy moment weighs on every size.
  rounds = Array.new(3) { groups.values.map { |pair| check_time(*pair) } }
  times = groups.keys.zip(rounds.transpose.map { |each| Bench.median(each) }).to_h
  Bench.figure('Sprite.check, 1,000 x 1,000 boxes', times.fetch(1000), 'ms')
  times.each_cons(2) do |(few, short), (many, long)|
    Bench.figure("Sprite.check at one density, cost of #{many} over #{few}", long / short, 'x', at_most: 15)
  end
end

def render_time(target, &draw)
  Bench.time(frames: 300, warmup: 30) do
    draw.call
    target.update
  end
end

[32, 16].each do |side|
  Bench.workload("tiles of #{side}") do
    random = Random.new(1)
    tiles = Array.new(4) { |turn| ball_image.change_hls(turn * 90).slice_tiles(32 / side, 32 / side) }.flatten
    map = Array.new(64) { Array.new(64) { random.rand(tiles.size) } }
    tiled = RenderTarget.new(640, 480, C_BLACK)
    whole = Image.new(640, 480)
    map.each_with_index do |row, y|
      row.each_with_index { |tile, x| whole.copy_rect((x * side) - 5, (y * side) - 7, tiles[tile]) }
    end
    blended = RenderTarget.new(640, 480, C_BLACK)

    ours = render_time(tiled) { tiled.draw_tile(0, 0, map, tiles, 5, 7, nil, nil) }
    blend = render_time(blended) { blended.draw(0, 0, whole) }
    Bench.check_same_scene('draw_tile', blended.to_image, tiled.to_image, tolerance: 0)
    Bench.compare("A screen of translucent #{side}x#{side} tiles", ours, { 'one full-screen image' => blend },
                  goals: { 'one full-screen image' => 0.5 })
  end
end
