# frozen_string_literal: true

require_relative '../native'
require_relative '../hooks'
require_relative 'outputs'

module Kagari
  module Internal
    module Run
      # Applies the flags of `kagari run` to the game that is about to start in this process.
      class Session
        def initialize(settings)
          @settings = settings
          @process = Process.pid
          @ending = false
        end

        def start
          Desktop.end_with(@settings.fetch(:command).to_i) if @settings.key?(:command)
          seed = prepare_input
          @outputs = Outputs.new(@settings, seed, @last_frame)
          Hooks.on(:presented) { frame_presented if Process.pid == @process }
          at_exit { exit(false) if Process.pid == @process && !save }
          trap_interrupt
          start_tools
        rescue DXRuby::DXRubyError => e
          abort "kagari: #{e.message}"
        end

        private

        # Returns the seed, if there is to be one. Flags win over what the input file says.
        def prepare_input
          seed, last_frame = replay(@settings.fetch(:input)) if @settings.key?(:input)
          @last_frame = @settings[:frames]&.to_i || last_frame
          seed = @settings[:seed]&.to_i || seed
          seed ||= Random.new_seed & 0xFFFF_FFFF if @settings.key?(:record_input)
          return unless seed

          srand(seed)
          Seed.reset(seed)
          seed
        end

        def replay(path)
          warn "kagari: warning: #{path} is empty, so the game gets no input" if File.zero?(path)
          Platform.replay(path)
        end

        def start_tools
          start_tool(:watch, 'watch') { Watch.start($PROGRAM_NAME) }
          start_tool(:stats, 'stats') { Stats.start }
          start_tool(:edit, 'edit/live') { Edit::Live.start }
        end

        def start_tool(flag, file)
          return unless @settings.key?(flag)

          require_relative '../library'
          require_relative "../#{file}"
          yield
        end

        def frame_presented
          @outputs.add_frame
          last_frame = @last_frame
          return unless last_frame && Platform.frames_presented >= last_frame

          @cut_short = true
          stop(SystemExit.new(save))
        end

        def trap_interrupt
          Signal.trap('INT') do
            @cut_short = true
            stop(Interrupt.new(''))
          end
        end

        # Asks the game to end. If it has rescued an earlier request, it is not asked again.
        def stop(request)
          halt(request.is_a?(SystemExit) ? request.status : 128 + Signal.list.fetch('INT')) if @ending
          @ending = true
          Thread.main.raise(request)
          Thread.exit
        end

        def halt(status)
          save if Process.pid == @process
          [$stdout, $stderr].each(&:flush)
        ensure
          exit!(status)
        end

        # A game that ended by itself did so in a frame that was never shown, which a replay has to reach.
        def save = @outputs.save(Platform.frames_presented + (@cut_short ? 0 : 1))
      end
    end
  end
end
