# One picture, bent along each chain. Two tentacles sway, and the third reaches for a light.
# Hold the mouse button to move the light.
require 'kagari'

SEA, SKIN, LIGHT = %w[sea tentacle light].map { |name| Image.load("#{__dir__}/art/#{name}.png") }

swayers = [[130, false, 200], [520, true, 240]].map do |x, mirror, period|
  Kagari::Chain.new(at: [x, 500], links: 24, length: 12, angle: -105, mirror:,
                    bend: { 0 => 0, 0.6 => 2, 1 => 36 }, skin: SKIN, scale: 0.85, color: [150, 150, 210])
               .wave(amplitude: 34, period:, ramp: 0.8)
end
hunter = Kagari::Chain.new(at: [320, 505], links: 28, length: 14, angle: -90, skin: SKIN, scale: 1.15,
                           limit: -24..24, root_limit: -110..-70, stiffness: 0.9..0)
hunter.wave(amplitude: 28, wavelength: 300, period: 130)

frame = 0
Window.loop do
  light = [320 + (170 * Kagari.sin(frame * 0.7)), 230 + (50 * Kagari.sin(frame * 1.7))]
  light = [Input.mouse_x, Input.mouse_y] if Input.mouse_down?(M_LBUTTON)
  Sprite.update([swayers, hunter])
  hunter.reach(light, max_step: 6)

  Window.draw(0, 0, SEA)
  Sprite.draw([swayers, hunter])
  Window.draw_add(light[0] - 32, light[1] - 32, LIGHT)
  frame += 1
end
