v_add_f16 v10, v4, v5
