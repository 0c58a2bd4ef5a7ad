# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      class Web
        # The buttons beside the on-screen arrows, as a browser names their keys.
        module TouchKeys
          # Z and X are also a pad's first two buttons.
          USUAL = 'Z,X,SPACE,RETURN'
          MOST = 8
          NAMED = { 'SPACE' => 'Space', 'RETURN' => 'Enter', 'ESCAPE' => 'Escape', 'TAB' => 'Tab',
                    'LSHIFT' => 'ShiftLeft', 'LCONTROL' => 'ControlLeft' }.freeze

          class << self
            def parse(list)
              names = list.scrub.upcase.scan(/[^,\s]+/).flatten
              codes = names.map { code(_1.delete_prefix('K_')) }.uniq
              codes.size <= MOST ? codes : raise(Error, "--touch-keys takes at most #{MOST} keys")
            end

            private

            def code(name)
              return "Key#{name}" if name.match?(/\A[A-Z]\z/)
              return "Digit#{name}" if name.match?(/\A\d\z/)

              NAMED.fetch(name) do
                raise Error,
                      "--touch-keys takes letters, digits and #{NAMED.keys.join(', ')}, not #{name.inspect}"
              end
            end
          end
        end
      end
    end
  end
end
