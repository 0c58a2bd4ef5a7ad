# frozen_string_literal: true

require_relative '../lib/bench'

SIZE = 16
COLUMNS = Window.width / SIZE
ROWS = Window.height / SIZE
FONT = Font.new(SIZE, 'ＭＳ ゴシック')
KANJI = ('一'..'龠').reject { |kanji| kanji.encode('Shift_JIS', undef: :replace) == '?' }
CHARACTERS = [*'ぁ'..'ん', *'ァ'..'ン', *KANJI.first(1000)].freeze
RANDOM = Random.new(1)
BLEND = 'a full-screen image blend'

def page = Array.new(ROWS) { Array.new(COLUMNS) { CHARACTERS.sample(random: RANDOM) }.join }

def time_frame(frames: 200)
  Window.create
  Bench.time(frames:, warmup: 20) do
    yield
    Window.update
  end
end

def last_frame = Image.load(Bench.scratch('frame.png').tap { |path| Window.get_screen_shot(path) })

def blend_time
  veil = Image.new(Window.width, Window.height, [128, 200, 100, 50])
  time_frame { Window.draw(0, 0, veil) }.tap do
    Bench.check(last_frame[9, 9][1].between?(99, 101), 'the image was not blended')
  end
end

# Times frames that show the lines which the block gives, and checks the last against the same text painted.
def compare_text(title, method, style = {})
  Bench.workload(title) do
    lines = nil
    time = time_frame do
      (lines = yield).each_with_index { |line, row| Window.send(method, 0, row * SIZE, line, FONT, style) }
    end
    painted = Image.new(Window.width, Window.height, C_BLACK)
    lines.each_with_index { |line, row| painted.draw_font_ex(0, row * SIZE, line, FONT, style) }
    Bench.check_same_scene(title, last_frame, painted, tolerance: 1)
    Bench.compare(title, time, { BLEND => blend_time }, goals: { BLEND => 0.5 })
  end
end

still = page
pages = Array.new(220) { page }.cycle
compare_text("A screen of Japanese text, #{COLUMNS * ROWS} characters", :draw_font) { still }
compare_text('The same with edges', :draw_font_ex, { edge: true, edge_color: C_BLUE }) { still }
compare_text('The same with every line new on every frame', :draw_font) { pages.next }

Bench.workload('Made on every frame') do
  picture = Bench.scratch('back.png')
  beep = Bench.scratch('beep.wav')
  Image.new(640, 480, C_BLUE).circle_fill(320, 240, 200, C_RED).save(picture)
  SoundEffect.new(2000) { [440, 40] }.save(beep)
  count = 0
  careless_frame = proc do
    Window.draw(0, 0, Image.load(picture))
    Window.draw(0, 0, Image.new(640, 480, [128, 0, 0, 0]))
    Window.draw_font(0, 0, "得点 #{count += 1}", Font.new(32))
    Sound.new(beep).play
  end

  before = Bench.resident_bytes
  peak = 0
  times = Array.new(3000) do |frame|
    peak = [peak, Bench.resident_bytes].max if (frame % 97).zero?
    Window.create
    Bench.milliseconds { careless_frame.call.then { Window.update } }
  end
  Bench.check(last_frame[320, 240][1].between?(126, 128), 'the images were not drawn')
  title = 'A Font, two Images and a Sound made on every frame'
  Bench.figure("#{title}: 99th percentile", times.sort[times.size * 99 / 100], 'ms', at_most: 16.7)
  Bench.figure("#{title}: most memory gained in 3000 frames", (peak - before) / 1e6, 'MB', at_most: 200)
end
