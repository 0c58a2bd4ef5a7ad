# frozen_string_literal: true

# Makes the pictures of docs/chains.md: ruby -Ilib docs/images/chains.rb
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
