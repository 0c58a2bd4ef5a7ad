kagari_module(collision)
