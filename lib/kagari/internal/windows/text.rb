# frozen_string_literal: true

require_relative '../interceptor'
require_relative 'game'
require_relative 'text_file'

module Kagari
  module Internal
    module Windows
      # The methods that open or read a file. As text, its lines end in "\n" alone, and it is in the encoding
      # that the script declares.
      module Text
        ENCODING_OPTIONS = %i[encoding external_encoding internal_encoding].freeze
        NEWLINE_OPTIONS = %i[textmode newline universal_newline crlf_newline cr_newline].freeze

        class << self
          def install
            { read: %i[read], lines: %i[readlines foreach] }.each do |rule, names|
              Interceptor.replace(IO.singleton_class, names, self, rule)
            end
            Interceptor.replace(File, %i[initialize], self, :new_file)
            [Kernel, Kernel.singleton_class].each { Interceptor.replace(_1, %i[open], self, :open_file) }
            data = Object.const_get(:DATA) if Object.const_defined?(:DATA)
            data.extend(TextFile) if data.is_a?(File) && !REAL
          end

          def read(call)
            call.after = ->(text) { TextFile.without_returns(text) } if text?(call, bytes: call.arguments[1])
          end

          def lines(call)
            return unless text?(call)

            separator = call.arguments[1]
            return call.options[:universal_newline] = true if call.arguments.last.is_a?(Integer) ||
                                                              TextFile.spans_lines?(separator)

            block = call.block
            call.block = proc { |line| block.call(TextFile.without_returns(line)) } if block
            call.after = ->(all) { all.is_a?(Array) ? all.each { TextFile.without_returns(_1) } : all }
          end

          def new_file(call)
            call.after = ->(_) { call.receiver.extend(TextFile) } if text?(call, mode: call.arguments[1])
          end

          def open_file(call)
            return unless text?(call, mode: call.arguments[1])

            block = call.block
            return call.after = ->(file) { file.extend(TextFile) } unless block

            call.block = proc { |file| block.call(file.extend(TextFile)) }
          end

          private

          # Finds the file and chooses its encoding. True if its line ends are ours to change.
          def text?(call, mode: nil, bytes: nil)
            options = call.options
            mode ||= options[:mode] || 'r'
            return false unless Game.locate(call) && !bytes && reads_text?(mode, options)

            unless mode.include?(':') || ENCODING_OPTIONS.any? { options[_1] }
              Game.declared_encoding&.then { options[:external_encoding] = _1 }
            end
            !REAL && !mode.match?(/\A[^:]*t/) && NEWLINE_OPTIONS.none? { options.key?(_1) }
          end

          # A mode made of flags may have File::BINARY, which is 0 on this system.
          def reads_text?(mode, options)
            mode.is_a?(String) && mode.match?(/\A(r|[wa]t?\+)[t+x]*(:|\z)/) && !options[:binmode] &&
              !options.key?(:open_args)
          end
        end
      end
    end
  end
end
