# Rain and sparks on a tile map. Hold the mouse button to move the umbrella.
require 'kagari'

MAP = <<~TILES.lines(chomp: true)
  ....................
  ..######............
  ....................
  ....................
  ..............####..
  ....................
  .........##.........
  ####################
TILES
TOP = 224
BRICK = Image.new(32, 32, [44, 50, 70]).box_fill(0, 0, 31, 2, [84, 96, 128])

umbrella = Sprite.new(270, 150, Image.new(120, 40).triangle_fill(0, 39, 60, 0, 119, 39, [220, 70, 80]))
umbrella.collision = [0, 39, 60, 0, 119, 39]
Kagari::World.default.obstacles = [Kagari::Obstacle.tiles(MAP, size: 32, at: [0, TOP]), umbrella]

Kagari::Effect.preset(:rain).emit(at: [320, 0], intensity: 1.5)
Kagari::Effect.preset(:fire).emit(at: [140, 436])
Kagari::Effect.preset(:sparks, life: 60..120, friction: 0.01, speed: 1..4).emit(at: [512, 394])
Window.bgcolor = [14, 16, 26]

Window.loop do
  umbrella.x, umbrella.y = Input.mouse_x - 60, Input.mouse_y - 20 if Input.mouse_down?(M_LBUTTON)
  umbrella.draw
  MAP.each_with_index do |row, y|
    row.each_char.with_index { |cell, x| Window.draw(x * 32, TOP + (y * 32), BRICK) if cell == '#' }
  end
end
