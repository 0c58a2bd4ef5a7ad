# Makes the sounds and the music of examples/platformer. Needs oggenc (vorbis-tools).
RATE = 22_050
DICE = Random.new(1)
SCALE = [0, 2, 5, 7, 9].freeze # The yo scale, in semitones.

def hertz(step, keynote) = keynote * (2**((step / 5) + (SCALE[step % 5] / 12.0)))

# A plucked string: noise that goes round a loop, and softens each time.
def pluck(pitch, seconds, volume)
  period = (RATE / pitch) - 0.5
  whole, part = period.divmod(1)
  wave = Array.new(whole + 2) { |i| ((i * 2.0 / period) - 1) + DICE.rand(-0.3..0.3) }
  length = (seconds * RATE).to_i
  while wave.size < length
    wave << (0.498 * (((1 - part) * wave[-whole]) + wave[-whole - 1] + (part * wave[-whole - 2])))
  end
  wave.each_with_index.map { |level, i| level * volume * (1 - i.fdiv(length)) }
end

# A tone that slides from one pitch to another as it dies away.
def slide(from, to, seconds, volume, noise: 0)
  phase = hiss = 0
  Array.new(length = (seconds * RATE).to_i) do |i|
    time = i.fdiv(length)
    phase += 2 * Math::PI * (from + ((to - from) * time)) / RATE
    hiss += (DICE.rand(-1.0..1.0) - hiss) * 0.25
    (Math.sin(phase) + (noise * hiss)) * volume * ((1 - time)**2) * [i / 60.0, 1].min
  end
end

# Each part is [seconds, wave]. With a +loop+, what rings past its end comes in at the start.
def save(name, parts, loop: nil)
  length = loop ? (loop * RATE).to_i : parts.map { |start, wave| (start * RATE).to_i + wave.size }.max
  mix = Array.new(length, 0.0)
  parts.each do |start, wave|
    wave.each.with_index((start * RATE).to_i) { |level, i| mix[i % length] += level }
  end
  path = "#{__dir__}/../../platformer/sounds/#{name}.ogg"
  command = %W[oggenc -Q -r -C 1 -R #{RATE} -q 2 --serial 1 -o #{path} -]
  IO.popen(command, 'wb') { |pipe| pipe.write(mix.map { (Math.tanh(_1) * 32_000).round }.pack('s<*')) }
end

# One note for each digit. A dash lets the last ring on.
def tune(notes, beat, keynote, volume)
  notes.delete(' ').each_char.with_index.filter_map do |note, i|
    [i * beat, pluck(hertz(note.to_i, keynote), 1.3, volume)] unless note == '-'
  end
end

save 'jump', [[0, slide(280, 720, 0.16, 0.4)]]
save 'flame', [[0, slide(1175, 1175, 0.12, 0.3)], [0.06, slide(1760, 1760, 0.3, 0.3)]]
save 'hurt', [[0, slide(520, 90, 0.45, 0.6, noise: 0.8)]]
save 'stomp', [[0, slide(130, 30, 0.6, 0.9, noise: 2.5)]]
save 'win', tune('0235-35-8', 0.11, 293.7, 0.45)

BEAT = 0.2
melody = tune('5-3-5-67 6-5-3-2- 3-2-0-23 2---0--- 5-3-5-67 8-7-6-5- 6-532-32 0------- ' \
              '7-8-7-65 6-7-5-3- 5-6-5-32 3---2--- 0-2-3-56 7-6-5-3- 2-352-32 0-------', BEAT, 293.7, 0.3)
bass = tune('0--3-5-3 1--4-6-4 2--5-2-5 3--1-3-1 0--3-5-3 2--5-7-5 1--4-3-1 0--3-5-- ' * 2, BEAT, 146.8, 0.24)
drum = Array.new(32) { |bar| [bar * 4 * BEAT, slide(110, 50, 0.22, bar.even? ? 0.35 : 0.18, noise: 0.4)] }
save 'music', melody + bass + drum, loop: 128 * BEAT
