# frozen_string_literal: true

# Makes the pictures of docs/effects.md: ruby -Ilib docs/images/effects.rb
ENV['KAGARI_HEADLESS'] = '1'
require 'kagari'
require 'tmpdir'

ROOT = File.expand_path('../..', __dir__)
FONT = Font.new(15)
PAPER = [14, 16, 26].freeze
CELL = 180

# For each preset: the frame that is shown, the emitter's y, and degrees a frame if it moves in a circle.
SHEETS = {
  'effects_streams' => { fire: [140, 135], torch: [70, 100], smoke: [150, 150], steam: [84, 150],
                         thruster: [58, 40], fountain: [84, 150], bubbles: [150, 160], hearts: [110, 150],
                         portal: [40, 82], charge: [58, 82] },
  'effects_bursts' => { explosion: [15, 82], sparks: [60, 60], hit: [3, 82], muzzle_flash: [2, 82],
                        shockwave: [7, 82], debris: [15, 110], dust: [12, 100], splash: [12, 115],
                        stars: [14, 82], heal: [17, 82] },
  'effects_others' => { rain: [40, 0], snow: [40, 0], leaves: [100, 0], petals: [140, 0], fireflies: [40, 82],
                        fireworks: [66, 245], confetti: [31, 150], magic: [58, 82, 4], comet: [40, 82, 6],
                        slash: [40, 82, 14] }
}.freeze

# These act on what is behind them.
BACKED = %i[blast_wave heat_haze lantern].freeze

def bricks(target)
  [*0..16].product([*0..8]) do |row, column|
    x = (column * 32) - (row % 2 * 16)
    shade = (((row * 7) + (column * 13)) % 5) * 7
    target.draw_box_fill(x, row * 16, x + 29, (row * 16) + 13, [96 + shade, 88 + shade, 92 + shade])
  end
end

def sheet(name, items, columns, width, height)
  target = RenderTarget.new(columns * width, items.size.fdiv(columns).ceil * height, [0, 0, 0])
  items.each_with_index do |(item, *details), index|
    cell = RenderTarget.new(width - 2, height - 2, PAPER)
    world = Kagari::World.new
    yield world, item, *details
    bricks(cell) if BACKED.include?(item)
    cell.draw_circle_fill(150, 140, 46, [84, 76, 92], 1) if item == :needles
    world.draw(cell)
    cell.draw_font((width - FONT.get_width(item.to_s)) / 2, height - 22, item.to_s, FONT, z: 2e6)
    target.draw((index % columns * width) + 1, (index / columns * height) + 1, cell.to_image)
  end
  target.to_image.save("#{__dir__}/#{name}.png")
end

SHEETS.each do |name, presets|
  sheet(name, presets, 5, CELL, CELL) do |world, preset, (frames, y, pace)|
    emitter = Kagari::Effect.preset(preset).emit(at: [CELL / 2, y], world:, seed: 3)
    frames.times do |frame|
      turn = frame * pace.to_i
      emitter.move_to((CELL / 2) + (56 * Kagari.cos(turn)), y + (48 * Kagari.sin(turn))) if pace
      world.step
    end
  end
end

shaped = { sword: 5, crescent: 7, lightning: 40, magic_circle: 50, whirlwind: 30, geyser: 84, needles: 110,
           heat_haze: 30, blast_wave: 9, lantern: 40 }
sheet('effects_shaped', shaped, 5, 226, 226) do |world, preset, frames|
  at = [112, { geyser: 190, heat_haze: 180, magic_circle: 125, whirlwind: 185 }.fetch(preset, 108)]
  at = [20, 30] if preset == :needles
  world.obstacles = Kagari::Obstacle.circle(150, 140, 46) if preset == :needles
  around = ->(turn, radius) { [at[0] + (radius * Kagari.cos(turn)), at[1] + (radius * Kagari.sin(turn))] }
  world.ambient = [30, 34, 60] if preset == :lantern
  emitter = Kagari::Effect.preset(preset).emit(at:, world:, seed: 3)
  tip = Struct.new(:x, :y).new(*around[170, 92])
  emitter.reach_to(tip) if preset == :sword
  (1..frames).each do |frame|
    tip.x, tip.y = around[170 + (frame * 44), 92]
    emitter.move_to(around[frame * 12, 70]) if preset == :lightning
    world.step
  end
end

pictures = %i[dot glow disc square diamond ring star sparkle smoke flame shard leaf petal heart bubble
              snowflake blade bolt runes wave]
sheet('effects_images', pictures, 10, 90, 92) do |world, image|
  Kagari::Effect.new(image:, size: 52).burst(1, at: [44, 36], world:)
end

games = RenderTarget.new(900, 337)
{ 'weather.rb' => 150, 'bullets.rb' => 128 }.each_with_index do |(example, frame), index|
  Dir.mktmpdir do |folder|
    system(RbConfig.ruby, "#{ROOT}/exe/kagari", 'run', "#{ROOT}/examples/#{example}", '--seed', '1',
           '--frames', frame.to_s, '--screenshot', "#{folder}/shot.png", exception: true)
    games.draw_scale(index * 452, 0, Image.load("#{folder}/shot.png"), 0.7, 0.7, 0, 0)
  end
end
games.to_image.save("#{__dir__}/effects_play.png")
