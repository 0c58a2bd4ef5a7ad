# frozen_string_literal: true

raise LoadError, 'cannot load socket: a browser has no sockets'
