# frozen_string_literal: true

module Kagari
  module Internal
    module Preview
      # Reads the effects that a Ruby file keeps in constants. A game is read up to where it would start.
      module Script
        # In front of Window's methods.
        module Loop
          def loop(...) = Script.reading ? throw(Script) : super
        end

        # In front of a Scene's.
        module Run
          def run(...) = Script.reading ? throw(Script) : super
        end

        class << self
          attr_reader :reading

          # By their names, in the order of the file.
          def effects(path)
            found = find(read(path)).to_h
            found.empty? ? raise(DXRuby::DXRubyError, "#{path}: no constant holds a Kagari::Effect") : found
          end

          private

          # Its constants go into a module of their own, so that it can be read again.
          def read(path)
            DXRuby::Window.singleton_class.prepend(Loop)
            Scene.prepend(Run)
            @reading = true
            Module.new.tap { |scope| catch(Script) { load(File.expand_path(path), scope) } }
          rescue ScriptError, StandardError => e
            raise DXRuby::DXRubyError, blame(e, path)
          ensure
            @reading = false
          end

          def blame(error, path)
            whole = File.expand_path(path)
            line = error.backtrace_locations&.find { |place| place.path == whole }&.lineno
            text = error.message.lines.first.to_s.chomp.sub(whole) { path }
            line ? "#{path}:#{line}: #{text}" : text
          end

          def find(scope, seen = [scope])
            names = scope.constants(false).sort_by { |name| scope.const_source_location(name)&.last || 0 }
            names.flat_map do |name|
              value = scope.const_get(name, false)
              is_own = value.is_a?(Module) && value.name&.start_with?('#<') && !seen.include?(value)
              is_own ? find(value, seen << value) : named(name.to_s, value)
            end
          end

          def named(name, value)
            items = case value
                    when Hash then value.map { |key, item| ["#{name}[#{key.inspect}]", item] }
                    when Array then value.each_with_index.map { |item, index| ["#{name}[#{index}]", item] }
                    else [[name, value]]
                    end
            items.select { |_, item| item.is_a?(Effect) }
          end
        end
      end
    end
  end
end
