# Every preset. Left and Right choose one, and a click bursts it at the mouse.
require 'kagari'

FONT = Font.new(20)
WEATHER = %i[rain snow leaves petals].freeze
names = Kagari::Effect.presets.rotate(Kagari::Effect.presets.index(:fireworks))
Kagari::World.default.obstacles = Kagari::Obstacle.line(-400, 440, 1040, 440)
Window.bgcolor = [14, 16, 26]
emitter = nil
frame = 0

Window.loop do
  turn = (Input.key_push?(K_RIGHT) ? 1 : 0) - (Input.key_push?(K_LEFT) ? 1 : 0)
  name = names.rotate!(turn).first
  effect = Kagari::Effect.preset(name)
  place = [320 + (90 * Kagari.cos(frame * 2)), 280 + (40 * Kagari.sin(frame * 4))]
  place = [320, 0] if WEATHER.include?(name)

  emitter&.vanish unless turn.zero?
  emitter = effect.emit(at: place) if emitter.nil? || emitter.vanished?
  emitter.move_to(place)
  effect.burst(at: [Input.mouse_x, Input.mouse_y]) if Input.mouse_push?(M_LBUTTON)

  # These three act on what is behind them.
  Kagari::World.default.ambient = name == :lantern ? [90, 96, 130] : nil
  if %i[lantern heat_haze blast_wave].include?(name)
    (0..640).step(32) { |x| Window.draw_box_fill(x, 0, x + 15, 439, [110, 104, 112]) }
  end
  Window.draw_box_fill(0, 440, 639, 479, [34, 38, 54])
  Window.draw_font(16, 450, "< #{name} >", FONT, z: 2e6)
  frame += 1
end
