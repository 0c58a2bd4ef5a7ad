# frozen_string_literal: true

# Draws shaders.png: ruby -Ilib docs/images/shaders.rb
ENV['KAGARI_HEADLESS'] = '1'
require 'kagari'

SIDE = 160
NIGHT = [14, 16, 32].freeze

def ship
  Image.new(64, 64)
       .triangle_fill(32, 22, 2, 60, 62, 60, [60, 110, 230])
       .triangle_fill(32, 2, 20, 56, 44, 56, [120, 220, 255])
       .circle_fill(32, 36, 5, [255, 150, 40])
end

def scene
  random = Random.new(3)
  RenderTarget.new(SIDE, SIDE, NIGHT).tap do |target|
    target.draw_box_fill(0, 110, SIDE, SIDE, [24, 28, 56])
    (-5..5).each { target.draw_line(80 + (_1 * 16), 110, 80 + (_1 * 44), SIDE, [255, 60, 200]) }
    [110, 118, 131, 150].each { target.draw_line(0, _1, SIDE, _1, [255, 60, 200]) }
    24.times { target.draw_circle_fill(random.rand(SIDE), random.rand(100), 1, C_WHITE) }
    target.draw_circle_fill(112, 48, 20, [255, 190, 70]).draw(14, 40, ship)
  end
end

columns = {
  'none' => [nil, nil],
  'Glow' => [Kagari::Glow.new(color: C_CYAN, threshold: 0), Kagari::Glow.new],
  'Blur' => [Kagari::Blur.new(radius: 8), Kagari::Blur.new],
  'Flash' => [Kagari::Flash.new, Kagari::Flash.new(color: C_RED, amount: 0.4)],
  'Ripple' => [Kagari::Ripple.new(amplitude: 3, wavelength: 20), Kagari::Ripple.new]
}
sheet = RenderTarget.new(SIDE * columns.size, SIDE * 2, NIGHT)
columns.each_with_index do |(name, (on_sprite, on_scene)), i|
  sheet.draw_ex((i * SIDE) + 48, 56, ship, shader: on_sprite)
  sheet.draw(i * SIDE, SIDE, RenderTarget.new(SIDE, SIDE).draw_ex(0, 0, scene, shader: on_scene))
  sheet.draw_font((i * SIDE) + 10, 8, name, Font.new(18))
end
sheet.to_image.save(File.join(__dir__, 'shaders.png'))
