# frozen_string_literal: true

require 'open3'
require 'optparse'
require_relative '../internal/packages'

module Kagari
  module Internal
    module CLI
      # `kagari doctor`: tries each thing that a game may need, and says what to do about those that fail.
      module Doctor
        DRIVER_TRIAL = <<~RUBY
          require 'kagari'
          print Kagari.const_get(:Internal)::Renderers.public_send(ARGV[0]) rescue abort($!.message)
        RUBY

        class << self
          def call(argv)
            parse(argv)
            load_engine
            puts "Kagari #{VERSION} on Ruby #{RUBY_VERSION} (#{RUBY_PLATFORM})", ''
            missing = [*check_devices, *check_files].count(false)
            puts '', missing.zero? ? 'All is well.' : 'Games still run, but without what is marked missing.'
          end

          private

          def parse(argv)
            extra = OptionParser.new("Usage: kagari doctor\n\nTo #{COMMANDS.fetch('doctor')}.").parse(argv)
            raise Failure, "unexpected #{extra.first.inspect}; doctor takes no arguments" if extra.any?
          rescue OptionParser::ParseError => e
            raise Failure, e.message
          end

          def load_engine
            ENV.delete('KAGARI_HEADLESS') # The question is what the machine has.
            require_relative '../../kagari'
          rescue LoadError => e
            advice = Packages.advice(Packages.to_build).map { |line| "  #{line}" }
            raise Failure, ["the engine cannot be loaded: #{e.message}", 'It needs:', *advice].join("\n")
          end

          def check_devices
            [check('SIMD') { "#{Platform.simd_target}, threads: #{Platform.thread_count}" },
             check('display') { format('%dx%d at %d Hz', *DXRuby::Window.get_current_mode) },
             check('OpenGL', 'OpenGL') { ask_driver('gl_driver') },
             check('renderer') { renderer },
             check('sound') { Audio.device },
             check('pads') { "#{DXRuby::Input.pad_num} plugged in" }]
          end

          def check_files
            [check('Japanese font', 'gothic', 'mincho') { Text.japanese_font },
             check('MIDI sound font', 'sound-font') { Audio.sound_font },
             check('file dialogs', 'dialogs') { dialog_program },
             check("require 'dxruby'") { dxruby_provider }]
          end

          # The block describes what it found, or raises. +needs+ name the rows of packages.txt that help.
          def check(subject, *needs)
            puts "ok       #{subject.ljust(17)} #{yield}"
            true
          rescue DXRuby::DXRubyError, Failure => e
            puts "missing  #{subject.ljust(17)} #{e.message}"
            Packages.advice(Packages.named(*needs)).each { |line| puts "#{' ' * 27}#{line}" }
            false
          end

          # In a process of its own, since a faulty driver may crash.
          def ask_driver(question)
            answer, remarks, status = Open3.capture3(RbConfig.ruby, *RunOptions.load_path_flags,
                                                     '-e', DRIVER_TRIAL, question)
            raise Failure, remarks.lines.last&.strip || status.to_s unless status.success?

            answer
          end

          def renderer
            chosen = ENV.fetch('KAGARI_RENDERER', '')
            unless chosen.match?(/\A(auto)?\z/i)
              return "#{Renderers.current}, since KAGARI_RENDERER is #{chosen}"
            end

            "GPU, since #{ask_driver('gpu')} is hardware and draws the test picture rightly"
          rescue Failure => e
            "CPU, since #{e.message}"
          end

          def dialog_program
            return "the system's own" if RUBY_PLATFORM.match?(/darwin|mingw|mswin/)

            %w[zenity kdialog].find { Packages.program?(_1) } or raise Failure, 'no zenity or kdialog'
          end

          def dxruby_provider
            return 'loads Kagari' if Gem::Specification.find_all_by_name('dxruby').empty?

            raise Failure, 'plain `ruby` loads the dxruby gem: use `kagari run`, or `gem uninstall dxruby`'
          end
        end
      end
    end
  end
end
