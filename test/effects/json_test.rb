# frozen_string_literal: true

require_relative 'helper'

class JsonTest < Minitest::Test
  include EffectsHelper

  TYPED = <<~JSON
    // Sparks.
    {
      "kagari_effect": 1,
      "life": "30..60",
      "color": {"0": "#ff0..#f80", "1": [[255, 0, 0], "out_quad"]},
      "blend": "add",
      "on_death": "smoke"
    }
  JSON
  MEANT = Effect.new(life: 30..60, color: { 0 => C_YELLOW..[255, 136, 0], 1 => [C_RED, :out_quad] },
                     blend: :add, on_death: :smoke)

  def setup = @folder = Dir.mktmpdir
  def teardown = FileUtils.remove_entry(@folder)
  def path = File.join(@folder, 'effect.json')
  def load_text(text) = File.binwrite(path, text) && Effect.load(path)
  def complaint(text) = refusal(DXRubyError) { load_text(text) }.delete_prefix(path)

  def noise = Image.create_from_array(6, 4, Random.new(1).bytes(96).bytes)

  def everything
    curve = { 0 => 0.1, 1 / 3r => [0.2..0.7, :in_out_back], 1 => 1e-7 }
    curves = %i[speed distance wind friction radial tangential orbit turbulence size scale aspect alpha
                rotation spin frame trail_width trail_alpha].to_h { [_1, curve] }
    flags = %i[loop outward even local inherit_color face ribbon snap mirror upright textured light]
            .to_h { [_1, true] }
    wholes = %i[count delay duration warm_up max_count trail texture_length].to_h { [_1, 7] }
    numbers = %i[rate spacing turbulence_change stretch z grip hit_radius tilt distort].to_h { [_1, 1 / 7r] }
    ranges = %i[life angle inherit tumble frame_rate bounce span].to_h { [_1, 0.1..Math.sqrt(0.5)] }
    Effect.new(**curves, **flags, **wholes, **numbers, **ranges,
               offset: [1, 2], pivot: [0.1, 1], texture_scroll: 0.1, perspective: 99,
               gravity: [curve, -2..3], turbulence_size: 9, collision: :stick, blend: %i[one source_color],
               shape: { pixels: noise, step: 2, colored: false },
               image: { sheet: noise, columns: 3, rows: 2 },
               color: { 0 => [C_RED, [1, 2, 3, 4]], 0.5 => [-9..99, 0.5, 3], 1 => C_WHITE..C_DEFAULT },
               attractors: [{ at: [1, 2], pull: 3, swirl: 4, radius: 5, absorb: 6 }],
               on_birth: { shape: { ring: 1..2 } }, on_hit: { shape: { line: 5 } }, on_death: :explosion)
  end

  def test_every_parameter_and_preset_survives_saving
    assert_equal Internal::Effects.parameter_names - ['layers'], everything.to_h.keys.map(&:to_s)
    [everything, everything + still, Effect.new, *Effect.presets.map { Effect.preset(_1) }].each do |effect|
      effect.save(path)
      text = File.read(path)
      loaded = Effect.load(path)

      assert_equal [effect, effect], [loaded, Effect.new(**effect.to_h)]
      assert_equal text, loaded.save(path) && File.read(path)
      assert_equal(*[effect, loaded].map { _1.emit(at: [0, 0], seed: 3, world:).step(12).positions })
    end
  end

  def test_a_saved_file_reads_as_one_would_type_it
    Effect.new(life: 30..60, gravity: 0.1, color: { 0 => C_YELLOW, 1 => [128, 255, 0, 0] }).save(path)

    assert_equal <<~JSON, File.read(path)
      {
        "kagari_effect": 1,
        "life": "30..60",
        "gravity": 0.1,
        "color": {"0": "#ffff00", "1": "#ff000080"}
      }
    JSON
  end

  def test_a_file_reads_the_same_however_it_was_saved
    [TYPED, "\uFEFF#{TYPED}", TYPED.gsub("\n", "\r\n"), TYPED.upcase,
     TYPED.sub('30..60', '30 ... 60')].each do |text|
      assert_equal MEANT, load_text(text)
    end
  end

  def test_a_number_may_be_in_quotes_like_a_range
    assert_equal 30, load_text(TYPED.sub('30..60', '30'))[:life]
  end

  def test_an_image_is_found_beside_the_file
    noise.save(File.join(@folder, 'Spark.png'))

    assert_equal Effect.new(image: noise), load_text('{"kagari_effect": 1, "image": "spark.png"}')
  end

  def test_mistakes_give_the_line_and_the_parameter
    { %w[life lfie] => ':4: unknown parameter "lfie"; did you mean "life"?',
      ['"30..60"', '-3'] => ':4: life must be from 0 to 1000000, not -3',
      ['"smoke"', "{\n\"speed\": true\n}"] => ':8: speed must be a number',
      ['"blend": "add"', '"life": 5'] => ':6: life is given twice',
      ['"add",', '"add"'] => ':7: this is not valid JSON',
      ['"blend": "add"', '"image": "gone.png"'] => ':6: image: cannot read',
      ['"blend": "add"', '"image": "data:image/png;base64,AAAA"'] => ':6: image: ',
      [': 1,', ': 2,'] => ':3: this Kagari reads version 1 of the effect format, not 2',
      ['"kagari_effect": 1,', ''] => ':2: an effect file is an object with' }.each do |edit, start|
      assert_equal start, complaint(TYPED.sub(*edit))[0, start.size]
    end
  end

  def test_every_half_typed_file_is_refused_clearly
    (0...(TYPED.size - 1)).each { |size| assert_match(/\A(:\d+)?: \w/, complaint(TYPED[0, size])) }
  end

  def test_size_and_nesting_have_limits
    assert_includes complaint('[' * 100_000), 'nested only 32 deep'
    assert_includes complaint("[#{'0,' * 300_000}0]"), 'only 200000 values'
    File.truncate(path, 33 << 20)

    assert_includes refusal(DXRubyError) { Effect.load(path) }, 'limit'
  end
end
