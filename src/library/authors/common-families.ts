/** Folded. A small library cannot show by itself that these are borne by many. */
export const COMMON_FAMILIES = new Set(
  `wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he lin gao luo zheng liang xie
  tang song han feng deng cao peng zeng xiao tian dong pan yuan cai jiang yu du ye cheng wei su lu
  ding ren shen yao fan jin shi yan chan wong chang tan lim kim lee park choi jung kang cho yoon
  nguyen tran le pham singh kumar sharma patel gupta das khan ali ahmed hassan sato suzuki takahashi
  tanaka watanabe ito yamamoto nakamura kobayashi kato smith johnson williams brown jones miller davis
  wilson anderson taylor thomas martin garcia rodriguez martinez lopez gonzalez fernandez perez sanchez
  silva santos oliveira muller schmidt ivanov`.split(/\s+/),
);
