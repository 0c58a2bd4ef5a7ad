# frozen_string_literal: true

module Abuse
  # The receivers and arguments of calls. Each is Ruby source, so that a report is a program.
  module Specimens
    EFFECT = 'float k; texture tex0; sampler S = sampler_state { Texture = <tex0>; }; ' \
             'float4 PS(float2 uv : TEXCOORD0) : COLOR { return tex2D(S, uv) * k; } ' \
             'technique T { pass { PixelShader = compile ps_2_0 PS(); } }'

    MAP = '<map width="2" height="1" tilewidth="8" tileheight="8">' \
          '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>' \
          '<layer name="add"><data encoding="csv">1,0</data></layer>' \
          '<objectgroup><object id="1" type="fire" gid="1" x="0" y="8"/></objectgroup></map>'
    SHEET = '{"frames": {"add 1": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}}, "meta": {"image": "a.png"}}'

    # Working instances. A class that is not here or in RECEIVERS is tested only as `allocate` leaves it.
    INSTANCES = {
      'DXRuby::Image' => ['Image.new(8, 8, C_RED)', 'Image.new(8, 8, C_RED).slice_tiles(2, 2).last'],
      'DXRuby::RenderTarget' => ['RenderTarget.new(8, 8).draw(0, 0, image)'],
      'DXRuby::Sprite' => ['Sprite.new(1, 1, image)',
                           'Sprite.new(1.5, 1, image).tap { _1.smooth = true; _1.tint = C_BLUE }',
                           'Sprite.new(1, 1, image).tap { _1.angle = 9; _1.collision = [[2, 2, 3]] }'],
      'DXRuby::Font' => ['Font.new(12)'],
      'DXRuby::Font::FontInfo' => ['Font.new(12).info("a")'],
      'DXRuby::Input::IME::CompInfo' => ['Input::IME.get_comp_info'],
      'DXRuby::Sound' => ['Sound.new("a.wav")', 'Sound.new("a.wav").tap(&:play)'],
      'DXRuby::SoundEffect' => ['SoundEffect.new(5) { [440, 100] }'],
      'DXRuby::Shader' => ['Shader.new(Shader::Core.new(EFFECT, k: :float))'],
      'DXRuby::Shader::Core' => ['Shader::Core.new(EFFECT, k: :float)'],
      'Ayame' => ['Ayame.new("a.wav")', 'Ayame.new("a.wav").tap { _1.play(0) }'],
      'ParticleFactory' => ['ParticleFactory.new.tap { _1.image = image; _1.lifespan = 9; _1.generate(3) }'],
      'DXRubyExtension::CollisionBox' => ['CollisionBox.new(Sprite.new, 0, 0, 3, 3)'],
      'DXRubyExtension::CollisionCircle' => ['CollisionCircle.new(nil, 1, 1, 3)'],
      'DXRubyExtension::CollisionPoint' => ['CollisionPoint.new(nil)'],
      'DXRubyExtension::CollisionTriangle' => ['CollisionTriangle.new(nil, 0, 0, 5, 0, 0, 5)'],
      'CP::Vec2' => ['vec2(1, 2)'],
      'CP::BB' => ['CP::BB.new'],
      'CP::Body' => ['CP::Body.new(1, 1)'],
      'CP::StaticBody' => ['CP::StaticBody.new'],
      'CP::Shape::Circle' => ['CP::Shape::Circle.new(CP::Body.new(1, 1), 3)'],
      'CP::Shape::Segment' => ['CP::Shape::Segment.new(CP::StaticBody.new, vec2(0, 0), vec2(9, 0), 1)'],
      'CP::Shape::Poly' => ['CP::Shape::Poly.box(CP::Body.new(1, 1), 3, 3)'],
      'CP::Constraint::PivotJoint' =>
        ['CP::Constraint::PivotJoint.new(CP::Body.new(1, 1), CP::Body.new(1, 1), vec2(1, 1))'],
      'CP::Space' => ['CP::Space.new.tap { _1.add_shape(CP::Shape::Circle.new(CP::Body.new(1, 1), 3)) }'],
      'Kagari::Animation' => ['Kagari::Animation.new(Sprite.new, [image, image], frames: 1)'],
      'Kagari::Blur' => ['Kagari::Blur.new'],
      'Kagari::Body' =>
        ['Kagari::Body.new(Sprite.new(1, 1, image), obstacles: Sprite.new(1, 9, image)).update',
         'Kagari::Body.new(Sprite.new(1, -6, image), obstacles: [chain.tap(&:rope)]).update'],
      'Kagari::Contact' => ['Kagari.cast([9, -9], [9, 9], chain)'],
      'Kagari::Camera' => ['Kagari::Camera.new',
                           'Kagari::Camera.new.follow(Sprite.new, lag: 2, dead_zone: [9, 9])'],
      'Kagari::Chain' => ['chain', 'chain.tap(&:rope)', 'chain.tap { _1.skin = image; _1.spring }',
                          'chain.cut(1)'],
      'Kagari::Chain::Load' => ['chain.rope.hang', 'chain.rope.hang(Sprite.new(1, 1, image)).tap(&:let_go)',
                                'chain.rope.hang(Kagari::Body.new(Sprite.new(1, 1, image)))'],
      'Kagari::Chain::Joint' => ['chain.tip', 'chain.then { |whole| whole.tip.tap { whole.cut(1) } }'],
      'Kagari::Effect' => ['Kagari::Effect.new', 'Kagari::Effect.preset(:fireworks)'],
      'Kagari::Emitter' => ['Kagari::Effect.new.burst(9, at: [5, 5])',
                            'Kagari::Effect.preset(:fire).emit(at: Sprite.new(5, 5))'],
      'Kagari::Emitter::Snapshot' => ['Kagari::Effect.new.burst(9, at: [5, 5]).snapshot'],
      'Kagari::Flash' => ['Kagari::Flash.new'],
      'Kagari::Gait' => ['Kagari::Gait.new([chain, chain], ground: 20)'],
      'Kagari::Gauge' => ['Kagari::Gauge.new(1, max: 2)'],
      'Kagari::Glow' => ['Kagari::Glow.new'],
      'Kagari::Label' => ['Kagari::Label.new("a")', 'Kagari::Label.new("a 篝火。", wrap: 9)'],
      'Kagari::Menu' => ['Kagari::Menu.new(%w[a b])',
                         'Kagari::Menu.new("a" => Kagari::Menu.slider(1), "b" => Kagari::Menu.toggle(1), ' \
                         '"c" => Kagari::Menu.rebind(:up), disabled: ["b"])'],
      'Kagari::Obstacle' => ['Kagari::Obstacle.tiles(["#.", ".#"], size: 4)',
                             'Kagari::Obstacle.line(0, 9, 9, 9)'],
      'Kagari::Ripple' => ['Kagari::Ripple.new'],
      'Kagari::Save' => ['Kagari::Save.new(a: [1]).update(b: { c: "d" })'],
      'Kagari::Scene' => ['Kagari::Scene.new', 'running_scene'],
      'Kagari::Script' => ['Kagari::Script.new { Kagari::Script.wait(2) }'],
      'Kagari::Sheet' => ['Kagari::Sheet.load("sheet.json")'],
      'Kagari::TextField' => ['Kagari::TextField.new("a篝", focused: true)'],
      'Kagari::TileMap' => ['Kagari::TileMap.new(["#o", "/#"], tiles: { "#" => image, "/" => C_RED })',
                            'Kagari::TileMap.load("a.tmx")'],
      'Kagari::Timer' => ['Kagari::Timer.new(1) { 0 }'],
      'Kagari::Transition' => ['Kagari::Transition.new(:fade)'],
      'Kagari::Tween' => ['Kagari::Tween.new(Sprite.new, x: 5, frames: 2)'],
      'Kagari::Vec' => ['Kagari::Vec[3, 4]'],
      'Kagari::World' => ['Kagari::World.new.tap { Kagari::Effect.new.burst(9, at: [5, 5], world: _1) }']
    }.freeze

    JOINTS = {
      PinJoint: 'vec2(0, 0), vec2(1, 1)', SlideJoint: 'vec2(0, 0), vec2(1, 1), 1, 5',
      GrooveJoint: 'vec2(0, 0), vec2(5, 0), vec2(1, 1)', DampedSpring: 'vec2(0, 0), vec2(1, 1), 5, 1, 1',
      DampedRotarySpring: '0, 1, 1', RotaryLimitJoint: '0, 1', RatchetJoint: '0, 1', GearJoint: '0, 2',
      SimpleMotor: '1'
    }.to_h do |name, rest|
      ["CP::Constraint::#{name}",
       ["CP::Constraint::#{name}.new(CP::Body.new(1, 1), CP::Body.new(1, 1), #{rest})"]]
    end.freeze

    # As arguments, these would add nothing to their kin above.
    RECEIVERS = {
      'CP::StaticShape::Circle' => ['CP::StaticShape::Circle.new(CP::StaticBody.new, 3)'],
      'CP::StaticShape::Segment' =>
        ['CP::StaticShape::Segment.new(CP::StaticBody.new, vec2(0, 0), vec2(9, 0), 1)'],
      'CP::StaticShape::Poly' => ['CP::StaticShape::Poly.box(CP::StaticBody.new, 3, 3)'],
      'Kagari::TileMap::Layer' => ['Kagari::TileMap.load("a.tmx").layers.first'],
      'Kagari::TileMap::Placed' => ['Kagari::TileMap.load("a.tmx").objects.first'],
      'CP::Vec2::View' => ['CP::Body.new(1, 1).p'],
      'Kagari::Menu::Slider' => ['Kagari::Menu.slider(1)'],
      'Kagari::Menu::Toggle' => ['Kagari::Menu.toggle(true)'],
      'Kagari::Menu::Rebind' => ['Kagari::Menu.rebind(:up)'],
      **JOINTS, **INSTANCES
    }.freeze

    # What a correct call is likely to be made of.
    PLAIN = ['1', '0', '0.5', '[1, 2]', 'C_RED.dup', '"a.png"', '"a.wav"', '"a.json"', 'true', 'nil', '{}',
             '[[0, 0], [0, nil]]', '[image, image]', '[["a", "*.png"]]', '[chain]', '[[1, 2, 3]]',
             '[1, 2, 3]', 'File.binread("a.png")', 'File.binread("a.wav")', 'EFFECT.dup', ':add', ':linear',
             ':fire', ':fade', ':wave', ':center', 'Kagari::Scene', 'IDC_ARROW', '1..2', '{ 0 => 1, 1 => 0 }',
             ':up', *INSTANCES.values.map(&:first)].freeze

    NUMBERS = %w[0 -1 3 255 256 1000 32767 65536 2**31-1 -2**31 2**31 2**32 2**62 -2**64 10**400 -0.0 0.001
                 1e-40 -1e9 3e38 1e300 Float::NAN Float::INFINITY -Float::INFINITY 1r/3 1i
                 Saboteur.new(1)].freeze

    STRANGE = [
      'nil', 'false', ':nothing', '""', '"a\0b"', '"\xFF\xFE"', '"あ".encode("UTF-16LE")', '"あ\n" * 3000',
      '"."', 'Object.new', 'BasicObject.new', 'Window', 'Sprite', '-> { raise }', '[]', '[[]]', '[nil] * 4',
      '[Float::NAN] * 2', '[1e30, -1e30]', '[Float::INFINITY] * 3', '[-2**31, 2**31 - 1] * 2', '[1e30] * 6',
      '[0] * 100_000', '[].tap { _1 << _1 }', 'deep', '[deep, 1]', '{ 0 => deep }', 'Place.new(deep, 1)',
      'Array.new(4) { Saboteur.new(1) }', 'Array.new(2) { [Saboteur.new(1), 1] }', '[[2**31 - 1, -1]]',
      '{}.tap { _1[0] = _1 }', '{ 0 => Float::NAN, 2 => 1 }', '{ 0 => Saboteur.new(1), 1 => 0 }', '(1..)',
      '(5..-5)', '(-1e308..1e308)', '("a".."b")', 'Place.new(Float::NAN, 1)', 'Place.new(Saboteur.new(1), 1)'
    ].freeze

    class << self
      # Instances in every state that a program can put them in.
      def states_of(name)
        working = RECEIVERS.fetch(name, [])
        odd = working.first(1).flat_map do |source|
          ["#{source}.dup", "#{source}.freeze", "#{source}.clone(freeze: true)",
           *("#{source}.tap(&:dispose)" if Object.const_get(name).method_defined?(:dispose)),
           *("#{source}.tap(&:vanish)" if Object.const_get(name).method_defined?(:vanish))]
        end
        [*working, *odd, "#{name}.allocate"]
      end

      def objects = @objects ||= INSTANCES.keys.flat_map { |name| states_of(name) }

      # Those of one source's class, if it is an instance.
      def like(source) = INSTANCES.filter_map { |name, all| states_of(name) if all.include?(source) }.flatten

      def make(source) = (@makers ||= {}).fetch(source) { @makers[source] = compile(source) }.call

      def write_files
        image.save('a.png')
        SoundEffect.new(20) { [440, 100] }.save('a.wav')
        Kagari::Effect.new.save('a.json')
        File.write('a.tmx', MAP)
        File.write('sheet.json', SHEET)
        nil
      end

      private

      def compile(source)
        instance_eval("-> { #{source} }", __FILE__, __LINE__) # -> { Image.new(8, 8) }
      end

      def image = Image.new(8, 8, C_RED)
      def chain = Kagari::Chain.new(at: [5, 5], links: 3, length: 9)

      def deep
        20_000.downto(1).reduce([]) do |inner, level|
          level == Tripwire::LEVEL ? [Tripwire.new, inner] : [inner]
        end
      end

      # Plays one more frame of a scene, and leaves it in the middle of its `update`.
      def running_scene
        @game = Fiber.new { catch(:enough) { PausingScene.run } } unless @game&.alive?
        @game.resume
      end
    end

    class PausingScene < Kagari::Scene
      def update = Fiber.yield(self)
    end

    Place = Struct.new(:x, :y)

    # Ruby's own walk down a deep Array overflows the stack, which only now and then hangs the process.
    # This ends it every time.
    class Tripwire
      LEVEL = 200

      def inspect = trip || super
      def hash = trip || super

      private

      def trip = caller_locations.size > LEVEL && exit!(false)
    end

    # A number that, on being converted, wrecks the other objects of the call.
    class Saboteur < Numeric
      class << self
        attr_accessor :victims
      end

      def initialize(value)
        super()
        @value = value
      end

      def to_f = wreck && @value.to_f
      def to_i = wreck && @value
      alias to_int to_i

      def wreck
        victims = Saboteur.victims || []
        Saboteur.victims = nil
        victims.grep(Kernel).grep_v(Module).each { |victim| wreck_one(victim) }
      end

      private

      def wreck_one(victim)
        victim.cut(1) if victim.respond_to?(:cut)
        %i[clear vanish dispose].each { |name| victim.public_send(name) if victim.respond_to?(name) }
      rescue StandardError
        nil
      end
    end
  end
end
