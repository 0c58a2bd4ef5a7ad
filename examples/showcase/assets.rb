# The pictures, effects and sounds of main.rb. With `kagari run --watch`, edits here show at once.

ART = Dir["#{__dir__}/art/*.png"].to_h { |path| [File.basename(path, '.png').to_sym, Image.load(path)] }
BIRD_FRAMES = ART[:bird].slice_tiles(8, 1)
MOTH_FRAMES = ART[:moth].slice_tiles(6, 1)

INK = [20, 10, 40].freeze
GOLD = [255, 210, 120].freeze
ROSE = [255, 80, 110].freeze
FIRE = { 0 => [255, 200, 90], 0.35 => [255, 110, 20], 1 => [190, 20, 20] }.freeze
FADE = { 0 => 255, 0.6 => 220, 1 => 0 }.freeze

FLAMES = Kagari::Effect.new(image: :smoke, rate: 3, life: 20..40, angle: 165..195, speed: 3..6, wind: -0.05,
                            inherit: 0.4, turbulence: 1.2, size: { 0 => 22, 0.25 => 40, 1 => 6 }, spin: -6..6,
                            color: FIRE, alpha: { 0 => 0, 0.1 => 120, 1 => 0 }, blend: :add, z: 1)
EMBERS = Kagari::Effect.new(image: :glow, rate: 0.6, life: 200..420, warm_up: 420, size: 6..16, color: FIRE,
                            shape: { rectangle: [1800, 500] }, angle: 195..235, speed: 0.6..2.2,
                            turbulence: 0.6, alpha: { 0 => 0, 0.2 => 255, 1 => 0 }, blend: :add)
SPARKS = Kagari::Effect.new(life: 14..36, speed: 3..12, friction: 0.07, gravity: 0.2, stretch: 2.5,
                            color: { 0 => C_WHITE, 0.3 => GOLD, 1 => [255, 110, 20] },
                            size: { 0 => 5, 1 => 2 }, alpha: FADE, blend: :add, z: 5)
IMPACT = SPARKS.with(count: 12) +
         Kagari::Effect.new(image: :glow, count: 1, life: 7, speed: 0, size: { 0 => 110, 1 => 40 },
                            color: GOLD, alpha: FADE, blend: :add, z: 5)
ASHES = Kagari::Effect.new(image: :square, life: 30..80, speed: 0.3..3, outward: true, wind: -0.05,
                           turbulence: 1, size: { 0 => 3, 1 => 1 }, alpha: FADE, z: 6)
BLAST = Kagari::Effect.preset(:explosion, z: 5)
SHOCKWAVE = Kagari::Effect.preset(:shockwave, z: 5)
FIREWORKS = Kagari::Effect.preset(:fireworks)

# Enemy fire is particles too: the scene asks which of them touch the player.
ORB = Kagari::Effect.new(image: ART[:orb], count: 1, angle: 0, speed: 3.2, life: 420, hit_radius: 6, z: 6)
RING = ORB.with(count: 18, angle: 0..360, even: true, distance: 120, scale: { 0 => 0, 0.03 => 1 })

# A tone that slides from one pitch to another as it dies away.
def tone(milliseconds, wave, pitches, volume)
  time = 0.0
  SoundEffect.new(milliseconds, wave) do
    time = [time + (1.0 / milliseconds), 1].min
    hertz = pitches.begin + ((pitches.end - pitches.begin) * time)
    [block_given? ? yield(hertz) : hertz, volume * ((1 - time)**2)]
  end
end

# One plucked note for each digit, from a Japanese pentatonic scale. A dash lets the note ring on.
def pluck(notes, keynote, volume)
  time = -1
  hertz = struck = 0
  proc do
    note = notes[(time += 1) / 200]
    if (time % 200).zero? && note&.match?(/\d/)
      hertz = keynote * (2**([0, 2, 3, 7, 8, 12, 14, 15, 19, 20][note.to_i] / 12.0))
      struck = time
    end
    [hertz, volume * [(time - struck) / 4.0, 1].min * Math.exp((struck - time) / 220.0)]
  end
end

noise = Random.new(1)
SOUNDS = { shoot: tone(70, WAVE_TRI, 900..400, 14), select: tone(90, WAVE_SIN, 880..1320, 50),
           hurt: tone(450, WAVE_SAW, 520..60, 60), alarm: tone(1400, WAVE_SAW, 70..190, 70),
           blast: tone(450, WAVE_RECT, 1500..60, 34) { |hertz| noise.rand(hertz) } }.freeze
MELODY = %w[5-3-5-67 6-5-3--- 4-3-2-34 3---1--- 5-3-5-67 8-7-6-5- 4-5-4321 0-------].join
BASS = %w[0-030-3- 0-030-3- 4-454-5- 3-353-1-].join * 2
MUSIC = SoundEffect.new(12_800, WAVE_TRI, &pluck(MELODY, 220, 36))
MUSIC.add(WAVE_TRI, &pluck(BASS, 110, 34))
