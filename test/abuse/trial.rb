# frozen_string_literal: true

require_relative 'call'

module Abuse
  # Makes calls in a child process, and notes each before it starts. Errors are welcome.
  class Trial
    # A call that takes more processor time than this has hung.
    SECONDS_A_CALL = Integer(ENV.fetch('ABUSE_SECONDS', 10))
    FRAMES_A_CALL = 2
    FRESH = Specimens.method(:make)
    # What makes an object use what it has stored.
    USES = %i[update step draw play to_image positions inspect].freeze

    def initialize(journal)
      @journal = journal
      Window.resize(32, 24)
      Window.create
      Window.after_call[:abuse] = -> { throw :enough if (@frames += 1) > FRAMES_A_CALL }
    end

    # The call's error, or nil.
    def attempt(call, objects = FRESH)
      guarded(call) { call.perform(objects) }
    end

    # Also uses the receiver and the result afterwards, and renders what that queued.
    def follow_through(call, objects = FRESH)
      touched = []
      guarded(call) do
        touched = [objects[call.receiver]]
        touched = call.perform(->(source) { source.equal?(call.receiver) ? touched.first : objects[source] })
      end
      touched.grep(Kernel).grep_v(Module).uniq(&:__id__).each { |object| use(object, call) }
      render(call)
    end

    def render(after) = guarded("#{after}, then Window.update") { Window.create || Window.update }

    private

    def use(object, call)
      return unless object.class.name&.start_with?(*Api::ROOTS)

      USES.each do |name|
        next unless object.respond_to?(name) && object.method(name).owner.name&.start_with?(*Api::ROOTS)

        guarded("#{call}, then #{name}") do
          object.public_send(name)
        end
      end
      guarded("#{call}, then ===") { Sprite.check([object, Sprite.new(1, 1, Image.new(8, 8))]) }
      return unless object.is_a?(Shader)

      guarded("#{call}, then draw_shader") do
        Window.draw_shader(0, 0, Image.new(4, 4), object)
      end
    end

    def guarded(description, &)
      @journal.pwrite("#{description}\n", 0)
      used = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
      Process.setrlimit(:CPU, used.ceil + SECONDS_A_CALL, Process::RLIM_INFINITY)
      @frames = 0
      catch(:enough, &)
      nil
    rescue StandardError, NoMemoryError, SystemStackError, ScriptError => e
      e
    end
  end
end
