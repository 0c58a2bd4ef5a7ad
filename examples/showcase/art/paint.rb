# Paints the showcase's pictures as SVG and saves them here as PNG. Needs rsvg-convert (librsvg2-bin).
require_relative 'svg'

DEFINITIONS = [
  gradient(:night, :down, '#070720', '#0e0f35', '#1b1850', '#35206a', '#74327c', '#c75a78'),
  gradient(:halo, :round, '#ffe9d0 0.5', '#d9a8e8 0.22', '#9a78e0 0.07', '#9a78e0 0'),
  gradient(:moon, :down, '#fff6e2', '#f1cfc4'),
  gradient(:cloud, :down, '#8f6cc0 0.34', '#3a2a78 0.16'),
  gradient(:far, :down, '#2c2066', '#4a2a72', '#8a4380'),
  gradient(:middle, :down, '#191445', '#2d1b56'),
  gradient(:flame, :across, '#e8342a', '#ff9a2a', '#fff2b8'),
  gradient(:wing, :down, '#e8342a', '#ff8a24', '#ffe27a'),
  gradient(:warm, :round, '#ffc060 0.6', '#ff7020 0.2', '#ff5010 0'),
  gradient(:cold, :round, '#70f0ff 0.5', '#4090ff 0.15', '#4060ff 0'),
  gradient(:moth, :down, '#b8fbff', '#38b6e8', '#3a3fb0'),
  gradient(:jade, :down, '#9bffe0', '#1fb59b', '#0d5566', '#0a2c48'),
  gradient(:steel, :down, '#9aa3e0', '#454a96', '#22224f', '#12122e'),
  gradient(:gold, :down, '#fff0b0', '#e8a63c', '#8a4a1c'),
  gradient(:lacquer, :down, '#ff6a5e', '#d01f48', '#6c0f3e'),
  gradient(:bone, :down, '#fffaf0', '#e2d2d8', '#8d7fb0'),
  gradient(:eye, :round, '#ffffff', '#9ff8ff', '#1fa8f0'),
  gradient(:orb, :round, '#ffffff', '#ffffff', '#ff4fd0', '#c020e0 0.45', '#8020ff 0'),
  gradient(:bolt, :across, '#ff4010 0', '#ff8a24 0.8', '#fff6c8'),
  '<filter id="soft" y="-60%" height="220%"><feGaussianBlur stdDeviation="12"/></filter>'
].join
INK = edge('#0b0a22', 2.5)
FINE_INK = edge('#0b0a22', 1.5)
dice = Random.new(3)

stars = Array.new(260) do
  disc(dice.rand(1320), 520 * (dice.rand**1.5), 0.5 + (dice.rand**4 * 1.3), '#e8e4ff',
       %(opacity="#{dice.rand(0.3..1)}"))
end
craters = [[-30, -22, 17], [22, 12, 24], [-12, 38, 10], [30, -40, 8], [-48, 16, 7]].map do |x, y, radius|
  disc(190 + x, 150 + y, radius, '#c9a4b8', 'opacity="0.22"')
end
clouds = [[10, 195, 260], [130, 218, 220], [760, 90, 280], [900, 113, 300], [560, 380, 340],
          [1010, 330, 330], [-60, 410, 330]].map do |x, y, width|
  %(<rect x="#{x}" y="#{y}" width="#{width}" height="26" rx="13" #{fill(:cloud)}/>)
end
# It is wider than the window, since the camera shakes.
paint 'sky', 1320, 760, [path('M0 0H1320V760H0Z', :night), stars, disc(190, 150, 260, :halo),
                         disc(190, 150, 74, :moon), craters, clouds].join

# Whole numbers of waves, so that the picture joins up with itself.
def height_at(x, base, waves)
  base - waves.sum { |count, size, shift| size * (1 - Math.sin((x * count * Math::PI / 1280) + shift).abs) }
end

def ridge(base, waves, paint)
  path("M0 400#{(0..1280).step(4).map { "L#{_1} #{height_at(_1, base, waves)}" }.join}V400Z", paint)
end

def pine(x, y, size)
  moved("translate(#{x} #{y}) scale(#{size})",
        path('M0-40L6-26H3L10-13H5L14 0H2V12H-2V0H-14L-5-13H-10L-3-26H-6Z', '#090820'))
end

def pagoda(x, y)
  floors = Array.new(4) do |i|
    moved("translate(0 #{-19 * i}) scale(#{1 - (i * 0.12)} 1)",
          both_sides(path('M-1 8H14V-10Q24-8 31-15Q16-14 9-21H-1Z', '#191445')),
          path('M-4-1H4V-8H-4Z', '#ffb454'))
  end
  moved("translate(#{x} #{y})", path('M-17 0H17V40H-17Z', '#191445'), floors, line('M0-76V-98', '#191445', 2))
end

def torii(x, y)
  half = 'M-1-62Q26-62 44-69L41-58L26-55V-46H36V-40H26L29 30H21L19-40H-1V-46H19V-54H-1Z'
  moved("translate(#{x} #{y})", both_sides(path(half, '#090820')),
        disc(0, -26, 26, :warm), oval(0, -26, 4, 6, '#ffd890'))
end

paint 'far', 1280, 280, ridge(190, [[3, 105, 0.6], [7, 44, 2], [19, 13, 1], [41, 4, 0]], :far)
hills = [[2, 38, 2], [5, 26, 0.3], [13, 7, 1]]
paint 'middle', 1280, 220, pagoda(820, height_at(820, 165, hills)) + ridge(165, hills, :middle)
bank = [[2, 12, 1], [7, 8, 0]]
pines = Array.new(46) { dice.rand(24..1256) }.reject { _1.between?(330, 470) }
paint 'near', 1280, 130, [pines.map { pine(_1, height_at(_1, 100, bank) - 4, dice.rand(0.7..1.6)) },
                          torii(400, 80), ridge(100, bank, '#090820')].join

sheet 'bird', 8, 112 do |phase|
  wing = 'M12 2C16-14 8-30-22-50C-18-42-17-39-15-35L-30-39C-25-31-22-28-18-25L-33-25' \
         'C-27-19-22-16-17-14L-28-10C-20-3-12 2-6 3Z'
  beat = 0.15 + (0.85 * Math.cos(phase))
  [disc(0, 0, 54, :warm), moved("translate(7 -3) scale(0.85 #{beat * 0.85})", path(wing, '#c22a2c')),
   path('M-34 2C-18-2-8-8 8-8C14-9 16-17 25-16C30-16 33-13 34-11L44-7L33-5' \
        'C28 0 24 11 6 12C-10 13-20 6-34 2Z', :flame),
   path('M27-15C22-24 14-26 5-25C11-22 13-20 14-18L7-18C12-15 16-13 19-12Z', '#ff6a2a'),
   disc(28, -11, 1.8, '#401010'), moved("scale(1 #{beat})", path(wing, :wing, edge('#fff0b0', 0.8)))]
end

sheet 'moth', 6, 80 do |phase|
  wings = [path('M-8 0C-20-12-18-30-6-35C8-34 12-16 4 0Z', :moth, edge('#d8ffff', 1)),
           path('M2 0C6-14 16-24 32-22C24-16 28-6 10 0Z', :moth, edge('#d8ffff', 1)),
           disc(-4, -21, 5.5, '#141450'), disc(-4, -21, 2.4, '#ffffff')]
  [disc(0, 0, 39, :cold), moved("scale(1 #{0.68 + (0.32 * Math.cos(phase))})", above_and_below(wings)),
   oval(0, 0, 17, 4.5, '#e8ffff'), above_and_below(line('M-15-1Q-22-3-27-11', '#e8ffff', 1.4))]
end

# Chains take pieces that point to the right.
paint 'scale', 48, 48, moved('translate(24 24)',
                             above_and_below(path('M-10-10L16-23L8-8Z', '#ff7ab8', FINE_INK)),
                             path('M-20 0C-20-19 8-17 22 0C8 17-20 19-20 0Z', :jade, FINE_INK),
                             line('M-4-8Q5 0-4 8', '#c8fff0', 1.5))
paint 'head', 96, 72,
      moved('translate(48 36)',
            above_and_below(path('M6-12Q24-30 45-31Q30-22 22-6Z', :gold, FINE_INK),
                            line('M-32-6Q-36-24-14-30', '#c8fff0', 1.5)),
            path('M-42 0C-42-11-26-9-16-14C0-24 28-20 28 0C28 20 0 24-16 14C-26 9-42 11-42 0Z',
                 :jade, INK),
            above_and_below(path('M-14-6L2-14L5-6Z', '#fff27a', edge('#0b0a22', 1))))
paint 'link', 56, 56, moved('translate(28 28)',
                            above_and_below(path('M-12-12L-8-26L4-12Z', :gold, FINE_INK)),
                            path('M-20-13Q0-20 22-11V11Q0 20-20 13Q-27 0-20-13Z', :steel, INK),
                            line('M13-12V12', '#e8a63c', 3), disc(-8, 0, 11, :cold), disc(-8, 0, 4.5, :eye))
paint 'claw', 104, 88, moved('translate(26 44)',
                             above_and_below(path('M2-8C8-44 52-46 74-9C52-28 32-24 20-2Z', :bone, INK)),
                             disc(4, 0, 19, :lacquer, INK), disc(4, 0, 11, :gold), disc(4, 0, 7, :eye))

mane = Array.new(18) do |i|
  moved("rotate(#{i * 20})", path('M-26-84Q-20-122 12-142Q6-116 28-84Z', :steel, INK))
end
horn_and_ear = [path('M34-70C62-84 74-112 64-152C104-118 104-74 70-44Z', :gold, INK),
                path('M76-26L108-44L98 4L76 20Z', '#a01844', INK)]
features = [path('M6-22L30-50L78-56L68-38L36-32Z', :bone, INK),
            path('M14-14L38-28L70-32Q64 0 34-2Z', '#160826'), disc(42, -15, 30, :cold),
            path('M22-13L40-22L62-25Q56-6 36-7Z', :eye), oval(41, -15, 2.6, 8, '#0b0a22'),
            line('M72 8Q50 12 40 26', '#ffb08a', 2.5), path('M-1 42Q30 46 60 26Q58 80-1 88Z', '#160826'),
            path('M0 43L7 56L14 43L21 55L28 40Z', '#fffaf0'),
            path('M0 87L7 76L14 85L20 73L26 81Z', '#e2d2d8'),
            path('M32 40Q38 66 46 84Q56 56 53 31Z', :bone, FINE_INK),
            path('M-1-8Q8-6 10 10Q24 16 19 27Q8 30-1 35Z', '#ff7d68'), oval(11, 24, 4.5, 2.5, '#4a0a2a')]
paint 'wheel', 292, 292, moved('translate(146 146)', mane, disc(0, 0, 104, '#12122e', edge('#e8a63c', 4)))
mask = path('M0-86C50-86 84-64 84-10C84 40 62 96 0 110C-62 96-84 40-84-10C-84-64-50-86 0-86Z', :lacquer, INK)
jewel = [path('M0-80L13-60L0-38L-13-60Z', :gold, INK), disc(0, -60, 6, :eye)]
paint 'oni', 230, 310,
      moved('translate(115 155)', both_sides(horn_and_ear), mask, both_sides(features), jewel)

paint 'bolt', 64, 14, path('M0 7L50 1Q64 2 64 7Q64 12 50 13Z', :bolt)
paint 'orb', 30, 30, disc(15, 15, 15, :orb)

lettering = lambda do |paint|
  %(<text x="126" y="196" font-family="IPAMincho" font-size="170" text-anchor="middle" #{fill(paint)}>篝</text>
    <text x="232" y="178" font-family="P052" font-size="118" letter-spacing="12" #{fill(paint)}>KAGARI</text>)
end
paint 'logo', 800, 260,
      %(<g filter="url(#soft)">#{lettering.call('#ff5a1e') * 2}</g>#{lettering.call('#fff2cf')})
