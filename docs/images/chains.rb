# frozen_string_literal: true

# Makes the pictures of docs/chains.md and docs/ropes.md: ruby -Ilib docs/images/chains.rb
ENV['KAGARI_HEADLESS'] = '1'
require 'kagari'
require 'tmpdir'

ROOT = File.expand_path('../..', __dir__)
FONT = Font.new(15)
PAPER = [24, 26, 40].freeze

def art(name) = Image.load("#{ROOT}/examples/art/#{name}.png")

# A row of captioned cells. The block draws one item, and its coordinates start at the cell's corner.
def sheet(name, items, width, height)
  target = RenderTarget.new(items.size * width, height, PAPER)
  items.each_with_index do |(caption, item), index|
    target.ox = -index * width
    yield target, item
    target.draw_font((width - FONT.get_width(caption)) / 2, height - 24, caption, FONT)
  end
  target.to_image.save("#{__dir__}/#{name}.png")
end

# Draws a chain faintly at every +interval+ frames of the block, and then as it ends up.
def strobe(chain, frames, interval)
  1.upto(frames) do |frame|
    yield frame
    chain.alpha = frame == frames ? 255 : 30 + (60 * frame / frames)
    chain.draw if (frame % interval).zero?
  end
end

looks = { 'no image' => {},
          'width, color' => { width: 24..6, color: { 0 => [255, 90, 60], 1 => C_YELLOW } },
          'image' => { image: art('boss_link'), scale: 0.9 }, 'skin: true' => { skin: true, width: 26..4 },
          'skin: image' => { skin: art('tentacle'), scale: 0.7 } }
sheet('chains_looks', looks, 170, 200) do |target, look|
  Kagari::Chain.new(at: [40, 155], links: 11, length: 18, angle: -95, bend: 2..38, target:, **look).draw
end

motions = {
  'reach' => ->(arm) { strobe(arm, 40, 8) { |frame| arm.reach(170 - (frame * 3), 25 + (frame * 1.8)) } },
  'wave' => ->(arm) { strobe(arm.wave(amplitude: 45), 40, 8) { arm.update } },
  'spring' => ->(arm) { strobe(arm.spring, 15, 3) { |frame| arm.attach([50 + (frame * 7), 165]).update } },
  'rope' => ->(arm) { strobe(arm.tap { arm.angle = 0 }.attach([40, 16]).rope, 28, 4) { arm.update } }
}
sheet('chains_motions', motions, 212, 200) do |target, motion|
  look = { skin: true, width: 12..5, target: }
  motion.call(Kagari::Chain.new(at: [106, 165], links: 14, length: 11, angle: -90, **look))
end

def screenshot(example, frame)
  Dir.mktmpdir do |folder|
    system(RbConfig.ruby, "#{ROOT}/exe/kagari", 'run', "#{ROOT}/examples/#{example}", '--seed', '1',
           '--frames', frame.to_s, '--screenshot', "#{folder}/shot.png", exception: true)
    Image.load("#{folder}/shot.png")
  end
end

{ 'chains_creatures' => { 'tentacle.rb' => 170, 'dragon.rb' => 310, 'rope.rb' => 200 },
  'chains_machines' => { 'demo.rb' => 100, 'biped.rb' => 212, 'spider.rb' => 240 } }.each do |name, frames|
  shots = frames.to_h { |example, frame| [example, screenshot(example, frame)] }
  sheet(name, shots, 324, 272) { |target, shot| target.draw_scale(2, 2, shot, 0.5, 0.5, 0, 0) }
end

HEMP = [215, 170, 110].freeze
STONE = [70, 76, 104].freeze

# Plays some frames, and draws the things faintly at every +interval+ of them.
def trace(target, things, frames, interval)
  drawn = things.map { |thing| thing.is_a?(Kagari::Body) ? thing.sprite : thing }
  1.upto(frames) do |frame|
    yield frame if block_given?
    things.each(&:update)
    drawn.each { |thing| thing.target = target }.each { |thing| thing.alpha = frame == frames ? 255 : 70 }
    drawn.each(&:draw) if (frame % interval).zero?
  end
end

def ground(target, text, y)
  map = Kagari::TileMap.new(text, size: 16, at: [10, y])
  (0...192).to_a.product((y...172).to_a) do |x, row|
    target.draw_pixel(x + 10, row, STONE) if map.solid?(x + 10.5, row + 0.5)
  end
  map
end

def cord(at, links, length, **options)
  Kagari::Chain.new(at:, links:, length:, skin: true, width: 4, color: HEMP, **options)
end

def hero(x, y, **options) = Kagari::Body.new(Sprite.new(x, y, Image.new(10, 16, C_YELLOW)), **options)

scenes = {
  'grab' => lambda do |target|
    vine = cord([90, 10], 14, 10, angle: 90).rope
    body = hero(20, 100, vx: 5, vy: -3)
    trace(target, [body, vine], 36, 6) { |frame| frame == 24 ? body.jump(5) : body.grab(vine) }
  end,
  'a bridge' => lambda do |target|
    map = ground(target, "##........##\n" * 4, 100)
    bridge = cord([42, 102], 12, 11.2).rope(pin: [170, 102], obstacles: map)
    body = hero(15, 84, obstacles: [map, bridge])
    trace(target, [bridge, body], 60, 20) { body.walk(2) }
  end,
  'hang' => lambda do |target|
    line = cord([15, 30], 21, 10).rope(pin: [195, 50])
    crate = Sprite.new(0, 0, Image.new(18, 18, C_WHITE))
    load = line.hang(crate, along: 40, mass: 60, offset: [0, 9])
    trace(target, [line, crate], 120, 40) { load.along += 1 }
  end,
  'obstacles' => lambda do |target|
    map = ground(target, "......##\n\n\n../#\\\n############", 90)
    limb = Kagari::Chain.new(at: [20, 20], links: 16, length: 11, width: 7).cut(0, obstacles: map, life: nil)
    trace(target, [limb], 200, 200)
  end
}
sheet('ropes', scenes, 212, 200) { |target, scene| scene.call(target) }
