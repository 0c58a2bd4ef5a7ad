# Paints the tiles, the props and the distant layers.
require_relative 'common'

DICE = Random.new(5)
EARTH = '#43284a'.freeze

def pebbles(count)
  Array.new(count) do
    x, y, size = DICE.rand(6..26), DICE.rand(6..26), DICE.rand(2.0..4.5)
    oval(x, y + 1, size, size * 0.7, '#35203f') + oval(x, y, size, size * 0.7, '#583658')
  end
end

# Turf under the line from (0, left) to (32, right). Its scallops meet those of the next tile.
def turf(left, right)
  band = lambda do |depth, bulge, color|
    scallops = [24, 16, 8, 0].map do |x|
      y = left + ((right - left) * x / 32.0) + depth
      "Q#{x + 4} #{y + bulge + ((right - left) / 8.0)} #{x} #{y}"
    end
    path("M0 #{left}L32 #{right}v#{depth}#{scallops.join}Z", color)
  end
  [band[12, 7, '#2c1a38'], band[9, 7, '#2f8468'], band[4, 4, '#62c084'], band[2, 0, '#d0f09a']]
end

def ground(left, right, stones = 0)
  [path("M0 #{left}L32 #{right}V32H0Z", EARTH), moved('translate(0 3)', pebbles(stones)), turf(left, right)]
end

def earth(stones) = [box(0, 0, 32, 32, EARTH), pebbles(stones)]
def stilt(top) = box(13, top, 6, 36, '#6a3c40', INK)
def cliff = [path('M0 0H5Q9 8 5 16Q10 24 5 32H0Z', '#6a4060'), box(0, 0, 1.5, 32, DARK)]

def water(phase)
  crest = (0..32).step(2).map { |x| "#{x} #{10 + (2 * Math.sin((x * Math::PI / 16) + phase))}" }.join('L')
  [path("M#{crest}V32H0Z", '#3a5cb8', 'opacity="0.85"'), line("M#{crest}", '#c8e8ff', 2)]
end

def flame(phase)
  sway = 3 * Math.sin(phase)
  outline = "M#{sway + 1} -14Q1-7 4-4Q6-5 #{7 - (sway / 2)} -8Q9-2 8 3A8 8 0 0 1-8 3Q-9-2 " \
            "#{(sway / 2) - 7} -6L-4-3Q-5-10 #{sway + 1} -14Z"
  core = path("M#{-sway / 2} -3Q5 2 4 5A4 4 0 0 1-4 5Q-4 1 #{-sway / 2} -3Z", '#fff')
  moved("translate(16 #{16 + Math.cos(phase)})", disc(0, 1, 15, :cold),
        path(outline, :spirit, edge('#2a6ae0', 1.2)), core)
end

def blades(count, height, color)
  Array.new(count) do
    x = DICE.rand(5..27)
    tip = "#{DICE.rand(-3..5)} #{-DICE.rand(0.5..1.0) * height}"
    path("M#{x - 1.5} 32q1 #{-height / 2} #{tip}L#{x + 2} 32Z", color)
  end
end

def lily(x, y)
  petal = line('M0 0q2-3 0-6', '#ff4a4a', 1.4)
  [line("M#{x} 32V#{y}", '#3f9c70', 1.4),
   -70.step(70, 35).map { moved("translate(#{x} #{y}) rotate(#{_1})", petal) }]
end

thorns = [[6, 14], [26, 12], [16, 7]].map { |x, y| path("M#{x - 5} 33L#{x} #{y}l5 #{33 - y}Z", '#fde', INK) }
ledge = [box(-2, 1, 36, 9, :wood, INK), disc(16, 5.5, 1.2, DARK)]
phases = Array.new(4) { _1 * Math::PI / 2 }
grid 'tiles', 32, 8, [
  earth(0), earth(1), earth(2), ground(0, 0), ground(0, 0, 1), [earth(0), cliff, turf(0, 0)],
  [earth(0), cliff], ground(32, 0), ground(0, -32), ground(32, 16), ground(16, 0), ground(0, -16),
  ledge, [stilt(8), box(1, 1, 36, 9, :wood, "rx=\"3\" #{INK}"), disc(16, 5.5, 1.2, DARK)],
  [thorns, blades(5, 9, '#8a2a5a')], box(0, 0, 32, 32, '#3a5cb8', 'opacity="0.85"'),
  *phases.map { water(_1) }, *phases.map { flame(_1) },
  blades(5, 11, '#62c084'), [blades(4, 20, '#3f9c70'), blades(4, 12, '#8fd88c')],
  [blades(3, 9, '#62c084'), lily(10, 17), lily(22, 21)],
  [path('M5 33Q6 20 16 21T28 33Z', :stone, INK), blades(3, 8, '#62c084')], stilt(-2)
]

picture 'torii', 160, 150,
        moved('translate(80 0)',
              both_sides(path('M40 24H51L54 150H41Z', :lacquer, INK), box(39, 134, 17, 17, '#35264a', INK)),
              box(-66, 46, 132, 10, '#e03a34', INK), box(-6, 24, 12, 22, '#ffd070', INK),
              path('M-72 14Q0 24 72 14L68 27Q0 33-68 27Z', '#e03a34', INK),
              path('M-78 4Q0 18 78 4L73 16Q0 26-73 16Z', '#35264a', INK))
picture 'lantern', 40, 64,
        moved('translate(20 0)', path('M-5 36H5L6 58H-6Z', :stone, INK), box(-12, 57, 24, 8, :stone, INK),
              box(-9, 18, 18, 16, :stone, INK), box(-5, 22, 10, 10, DARK), box(-13, 33, 26, 5, :stone, INK),
              disc(0, 5, 3.5, :stone, INK),
              path('M-18 15Q-9 16-4 8H4Q9 16 18 15Q16 21 11 21H-11Q-16 21-18 15Z', :stone, INK))
picture 'post', 16, 40, box(3, 8, 10, 34, :lacquer, INK), disc(8, 6, 4.5, '#ffd070', INK),
        line('M3 33H13M3 36H13', '#e8c890', 2)
picture 'raft', 96, 16, box(1, 1, 94, 13, :wood, "rx=\"6\" #{INK}"), line('M16 2V13M80 2V13', '#e03a34', 4),
        line('M28 6H52M44 10H68', '#7a4630', 1)

def foliage(x, y, width, height, count)
  shades = [['#8a1f48', 9, 1], ['#d0383e', 0, 0.85], ['#f8703c', -9, 0.55], ['#ffb050', -15, 0.25]]
  shades.map do |color, drop, share|
    Array.new((count * share).ceil) do
      spot = Complex.polar(Math.sqrt(DICE.rand), DICE.rand(2 * Math::PI))
      size = DICE.rand(9.0..17.0) * (0.4 + (0.6 * share))
      oval(x + (spot.real * width), y + drop + (spot.imag * height), size * 1.3, size * 0.8, color)
    end
  end
end

BARK = '#3a2040'.freeze
picture 'maple', 220, 220, path('M96 220Q108 170 98 120H112Q122 170 126 220Z', BARK),
        line('M108 160Q80 140 58 104M108 140Q140 124 160 96M105 124V70', BARK, 7),
        foliage(58, 104, 32, 12, 22), foliage(160, 94, 34, 12, 22), foliage(106, 54, 52, 20, 40)
picture 'bough', 400, 340, path('M18 340Q44 230 30 110H56Q76 230 70 340Z', BARK),
        path('M32 130Q40 50 150 52T370 58Q260 76 160 72T58 150Z', BARK),
        line('M44 110Q24 70 50 40', BARK, 10),
        foliage(66, 44, 40, 14, 30), foliage(180, 38, 60, 10, 36), foliage(320, 40, 54, 10, 30)

clouds = [[40, 120, 220], [130, 142, 190], [520, 70, 240], [640, 92, 200], [470, 226, 200], [700, 250, 190]]
clouds.map! { |x, y, width| box(x, y, width, 14, :cloud, 'rx="7"') }
stars = Array.new(70) { disc(DICE.rand(900), 170 * (DICE.rand**1.6), DICE.rand(0.5..1.2), '#e0d8f0') }
picture 'sky', 900, 500, box(0, 0, 900, 500, :dusk), stars, disc(610, 250, 250, :halo),
        disc(610, 250, 56, :sun), clouds

# Whole numbers of waves, so that the picture joins up with itself.
def skyline(x, base, waves)
  base - waves.sum { |count, size| size * Math.sin((x * count * Math::PI / 512) + count) }
end

def ridge(base, waves, paint)
  path("M0 400#{(0..1024).step(4).map { "L#{_1} #{skyline(_1, base, waves)}" }.join}V400Z", paint)
end

def cedars(count, base, waves, size, color)
  Array.new(count) do
    x, scale = DICE.rand(24..1000), size * DICE.rand(0.6..1.0)
    moved("translate(#{x} #{skyline(x, base, waves) + 4}) scale(#{scale})",
          path('M0-44L6-29H3L10-15H5L13-2H2V8H-2V-2H-13L-5-15H-10L-3-29H-6Z', color))
  end
end

picture 'far', 1024, 400, path('M40 400V250Q220 170 290 40H340Q420 180 620 250V400Z', :far),
        path('M290 40H340Q354 66 372 88L348 78L338 98L320 78L302 100L292 78L262 88Q279 64 290 40Z',
             '#e6c2d0'),
        ridge(210, [[2, 22], [5, 10], [11, 4]], :far)
hills = [[1, 26], [3, 18], [7, 5]]
storey = path('M-9 4V-8L-22-9L-8-16H8L22-9L9-8V4Z', '#53397e')
pagoda = Array.new(4) { moved("translate(0 #{-15 * _1}) scale(#{1 - (0.13 * _1)} 1)", storey) }
picture 'middle', 1024, 400, cedars(46, 130, hills, 0.7, '#53397e'), ridge(130, hills, :middle),
        moved("translate(720 #{skyline(720, 130, hills)})", pagoda, line('M0-60V-78', '#53397e', 2))
woods = [[2, 14], [5, 8]]
picture 'near', 1024, 400, cedars(44, 110, woods, 1.7, '#35295f'), ridge(110, woods, :near)
