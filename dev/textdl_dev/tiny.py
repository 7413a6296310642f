"""A very small random model of any of transformers' families."""

from typing import Any

import torch
import transformers

_SIZES = {
    "hidden_size n_embd d_model dim embedding_size emb_dim word_embed_proj_dim pooler_hidden_size": 32,
    "intermediate_size ffn_dim ffn_hidden_size hidden_dim n_inner moe_intermediate_size decoder_ffn_dim "
    "shared_intermediate_size shared_expert_intermediate_size intermediate_size_mlp expert_ffn_hidden_size": 32,
    "num_hidden_layers n_layer n_layers num_layers decoder_layers": 4,
    "num_attention_heads n_head n_heads num_heads num_key_value_heads decoder_attention_heads": 2,
    "num_experts num_local_experts n_routed_experts linear_num_key_heads linear_num_value_heads": 4,
    "head_dim kv_lora_rank q_lora_rank v_head_dim linear_key_head_dim linear_value_head_dim mamba_d_head": 16,
    "qk_rope_head_dim qk_nope_head_dim rotary_dim mamba_d_state state_size mamba_chunk_size chunk_size": 8,
    "num_experts_per_tok attn_layer_period": 2,
    "n_group topk_group pad_token_id attn_layer_offset": 1,
    "bos_token_id cls_token_id": 0,
    "eos_token_id sep_token_id": 2,
    "mamba_n_heads": 4,
    "vocab_size vocab_size_per_layer_input mamba_d_ssm": 64,
    "initializer_range": 0.2,
}
_HYBRID = {
    "lfm2": {"layer_types": ["conv", "full_attention"] * 2},
    "granitemoehybrid": {"layer_types": ["mamba", "attention"] * 2},
    "bamba": {"attn_layer_indices": [1, 3]},
}


def tiny_model(family: str, objective: str = "causal", **more: Any) -> Any:
    usual = transformers.AutoConfig.for_model(family)
    sizes = {name: size for names, size in _SIZES.items() for name in names.split() if name in vars(usual)}
    config = transformers.AutoConfig.for_model(family, **sizes | _HYBRID.get(family, {}) | more)
    auto = transformers.AutoModelForCausalLM if objective == "causal" else transformers.AutoModelForMaskedLM
    with torch.device("meta"):
        if auto.from_config(config).num_parameters() > 5_000_000:
            raise ValueError(f"{family} has sizes that are not known here")
    torch.manual_seed(0)
    return auto.from_config(config).float().eval()
