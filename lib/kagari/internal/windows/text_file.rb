# frozen_string_literal: true

require_relative '../interceptor'

module Kagari
  module Internal
    module Windows
      # Extends a File that is open as text, so that "\r\n" is read as "\n". Ruby's own :universal_newline
      # would also change a lone "\r", and upset `pos`, `read(n)` and writing after a read.
      module TextFile
        class << self
          # Changes the String itself, which may be `$_`. Data with control codes is not text: Windows would
          # have doubled its "\r" when it wrote it, so a save made by Marshal.dump comes back whole there.
          def without_returns(text)
            return text unless text&.encoding&.ascii_compatible?

            bytes = text.b
            return text if !bytes.include?("\r\n") || bytes.match?(/[\x00-\x08]/n)

            text.replace(bytes.gsub("\r\n", "\n").force_encoding(text.encoding))
          end

          # Such a separator is found only once the returns are gone.
          def spans_lines?(separator)
            separator.is_a?(String) && separator != "\n" && separator.b.match?(/\A\z|\A[^\r]*\n[^\r]*\z/n)
          end

          # Setting an encoding drops the text that Ruby has converted ahead, so it is done only once.
          def prepare(file, separator)
            return if !spans_lines?(separator) || file.binmode?
            return if file.instance_variable_defined?(:@universal) || (file.internal_encoding && file.pos > 0)

            file.instance_variable_set(:@universal, true)
            encodings = [file.external_encoding || Encoding.default_external, *file.internal_encoding]
            file.set_encoding(encodings.join(':'), universal_newline: true)
          end

          # A limit may have cut the text between "\r" and "\n".
          def finish(file, text)
            return text if text.nil? || file.binmode? || !text.encoding.ascii_compatible?

            if text.getbyte(-1) == 13 && (following = IO.instance_method(:getc).bind_call(file))
              following == "\n" ? text << following : file.ungetc(following)
            end
            without_returns(text)
          end

          def line(call)
            prepare(call.receiver, call.arguments.first)
            call.after = ->(text) { finish(call.receiver, text) }
          end
        end

        Interceptor.override(self, %i[gets readline], self, :line)

        def read(length = nil, buffer = nil) = length ? super : TextFile.finish(self, super)
        def getc = TextFile.finish(self, super)
        def readchar = TextFile.finish(self, super)
        def readlines(*arguments, **options) = each_line(*arguments, **options).to_a

        def each_line(*arguments, **options)
          return super unless block_given?

          TextFile.prepare(self, arguments.first)
          super { |line| yield TextFile.finish(self, line) }
        end

        def each(...) = each_line(...)

        def each_char = block_given? ? super { |character| yield TextFile.finish(self, character) } : super
      end
    end
  end
end
